package rowpuzzle;

/**
 * Gets rows to the engine by the cheapest route. Fetching an array from native code costs more than
 * solving a short row, so short rows travel as numbers, or many to one array.
 */
final class Rows {
    /** A row of up to this many squares, each below 256, fits in two longs. */
    private static final int PACKED_SQUARES = 2 * Long.BYTES;

    /** How many numbers a batch holds: few enough to stay in the processor's first cache. */
    private static final int BATCH_NUMBERS = 4096;

    /** Beyond this length, copying a row into a batch costs more than the call that it saves. */
    private static final int BATCHED_SQUARES = 256;

    private Rows() {}

    static boolean solvable(int start, int[] squares) {
        int length = squares.length;
        if (length <= PACKED_SQUARES) {
            long low = 0;
            long high = 0;
            int allBits = 0;
            // A fixed count lets the compiler unroll this.
            for (int place = 0; place < Long.BYTES; place++) {
                int first = place < length ? squares[place] : 0;
                int second = place + Long.BYTES < length ? squares[place + Long.BYTES] : 0;
                allBits |= first | second;
                low |= (long) first << Byte.SIZE * place;
                high |= (long) second << Byte.SIZE * place;
            }
            if (allBits >>> Byte.SIZE == 0) {
                return Native.solvablePacked(start, low, high, length);
            }
        }
        return Native.solvable(start, squares, length);
    }

    static boolean[] solvableAll(int start, int[][] rows) {
        boolean[] answers = new boolean[rows.length];
        int[] batch = new int[(int) Math.min(BATCH_NUMBERS, 32L * rows.length)];
        int next = 0;
        while (next < rows.length) {
            int used = fill(batch, rows, next);
            int answered = used == 0 ? 0 : Native.solvableBatch(start, batch, used, answers, next);
            // A batch stops before a long, null or bad row, which then gets a call of its own.
            if (answered == 0) {
                answers[next] = solvableAt(start, rows, next);
                answered = 1;
            }
            next += answered;
        }
        return answers;
    }

    /** Copies rows, each after its length, for as long as they fit. Returns the room used. */
    private static int fill(int[] batch, int[][] rows, int first) {
        int used = 0;
        for (int index = first; index < rows.length; index++) {
            int[] row = rows[index];
            if (row == null || row.length > BATCHED_SQUARES || row.length >= batch.length - used) {
                break;
            }
            batch[used] = row.length;
            System.arraycopy(row, 0, batch, used + 1, row.length);
            used += 1 + row.length;
        }
        return used;
    }

    private static boolean solvableAt(int start, int[][] rows, int index) {
        int[] row = rows[index];
        if (row == null) {
            throw new NullPointerException("rows[" + index + "] is null");
        }
        try {
            return solvable(start, row);
        } catch (IllegalArgumentException bad) {
            throw new IllegalArgumentException("rows[" + index + "]: " + bad.getMessage());
        }
    }
}
