package rowpuzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** How one call to a solution ended. crates/jni/src/compare.rs reads the codes and descriptions. */
final class Outcome {
    private static final Outcome FALSE = new Outcome(0, null, null);
    private static final Outcome TRUE = new Outcome(1, null, null);
    private static final int THREW = 2;
    static final Outcome HUNG = new Outcome(3, null, null);

    /** Nobody is waiting for the comparison any more. */
    static final Outcome ABANDONED = new Outcome(4, null, null);

    private static final int MAX_FRAMES = 64;
    private static final int MAX_SUMMARY = 500;

    final int code;

    /** Null unless the solution threw. */
    final Throwable thrown;

    /** What became of the row; null unless the solution changed one that it must not. */
    final int[] after;

    private Outcome(int code, Throwable thrown, int[] after) {
        this.code = code;
        this.thrown = thrown;
        this.after = after;
    }

    static Outcome answer(boolean solvable) {
        return solvable ? TRUE : FALSE;
    }

    static Outcome threw(Throwable thrown) {
        return new Outcome(THREW, thrown, null);
    }

    static Outcome changed(boolean solvable, int[] after) {
        return new Outcome(answer(solvable).code, null, after);
    }

    /** What was thrown: its kind, its summary, then the method, file and line of each frame. */
    String[] describe() {
        List<String> fields = new ArrayList<>();
        String summary = String.valueOf(thrown.toString());
        fields.add(kind());
        fields.add(summary.substring(0, Math.min(summary.length(), MAX_SUMMARY)));
        StackTraceElement[] trace = thrown.getStackTrace();
        for (StackTraceElement frame : Arrays.copyOf(trace, Math.min(trace.length, MAX_FRAMES))) {
            if (isOurs(frame)) {
                break;
            }
            fields.add(frame.getClassName() + "." + frame.getMethodName());
            fields.add(frame.getFileName() == null ? "" : frame.getFileName());
            fields.add(Integer.toString(frame.getLineNumber()));
        }
        return fields.toArray(new String[0]);
    }

    private String kind() {
        if (thrown instanceof StackOverflowError) {
            return "stack-overflow";
        }
        if (thrown instanceof IndexOutOfBoundsException) {
            return "out-of-range";
        }
        return thrown instanceof OutOfMemoryError ? "out-of-memory" : "other";
    }

    /** Whether this is where we called the solution, so that the rest says nothing about it. */
    private static boolean isOurs(StackTraceElement frame) {
        String name = frame.getClassName();
        return Stream.of(Input.class, Unchanged.class, Solution.class)
                        .anyMatch(ours -> ours.getName().equals(name))
                || name.equals(RowPuzzle.class.getName()) && frame.getMethodName().startsWith("lambda$");
    }
}
