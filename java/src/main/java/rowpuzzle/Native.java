package rowpuzzle;

/** The engine's entry points, which crates/jni implements. No argument may be null. */
final class Native {
    /** Kept rather than thrown here, or every call after the first would lose the reason. */
    private static final UnsatisfiedLinkError FAILURE = load();

    private Native() {}

    private static UnsatisfiedLinkError load() {
        try {
            Loader.load();
            return null;
        } catch (UnsatisfiedLinkError failure) {
            return failure;
        }
    }

    /** Call this before any native method. Once compiled, it costs nothing. */
    static void require() {
        if (FAILURE != null) {
            throw new UnsatisfiedLinkError(FAILURE.getMessage());
        }
    }

    /** {@code length} must be the array's length, which Java knows for free and JNI does not. */
    static native boolean solvable(int start, int[] squares, int length);

    /** The row is the first {@code length} of the 16 little-endian bytes of the two longs. */
    static native boolean solvablePacked(int start, long low, long high, int length);

    /**
     * Answers the rows in the first {@code used} numbers of {@code batch}, each of which follows its
     * length, into {@code answers} from {@code first} on. Stops before a row that is not valid.
     *
     * @return how many rows it answered
     */
    static native int solvableBatch(int start, int[] batch, int used, boolean[] answers, int first);

    static native int[] shortestPath(int start, int[] squares);

    static native String explain(int start, int[] squares);

    static native byte[] squares(int n);

    /** Puts rows to {@code callback}, and tells it if its answers are wrong. */
    static native void compare(String kata, Callback callback);

    /** Times each {@link Comparison}, and lays out the table. A report or a doubt may be empty. */
    static native String table(String[] names, String[] reports, String[] doubts, Object[] comparisons);

    /** Reads a row as {@code rowpuzzle solve} does. Returns its start, and then its squares. */
    static native int[] readRow(String[] arguments, int start);
}
