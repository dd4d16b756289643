import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.function.Function;
import rowpuzzle.RowPuzzle;

/**
 * Times the engine's Java calls beside the warm textbook recursion. The contenders take turns, the
 * best round of each counts, in processor time, and their answers must agree.
 */
final class Bench {
    /** Seconds of them, so that some rounds outlast the warm-up and a neighbour's busy spell. */
    private static final int ROUNDS = 400;

    private static final ThreadMXBean CLOCK = ManagementFactory.getThreadMXBean();

    private Bench() {}

    public static void main(String[] args) {
        System.out.println("| squares | textbook, a row | `Solvable` | floor | `solvableAll` | floor |");
        System.out.println("|--:|--:|--:|--:|--:|--:|");
        boolean held = measure(rows(65_536, 10, 9), 0.8, 2.5);
        held &= measure(rows(16_384, 64, 32), 0, 0);
        held &= measure(rows(2_048, 1_000, 500), 3, 0);
        if (!held) {
            System.err.println("a floor was missed");
            System.exit(1);
        }
    }

    /** Too many different rows for a branch predictor to learn. */
    static int[][] rows(int count, int length, int longestJump) {
        SplittableRandom random = new SplittableRandom(length);
        int[][] rows = new int[count][];
        for (int index = 0; index < count; index++) {
            rows[index] = random.ints(length, 1, longestJump + 1).toArray();
            rows[index][length - 1] = 0;
        }
        return rows;
    }

    /** Prints a line of the table, and says whether both floors hold. */
    private static boolean measure(int[][] rows, double singleFloor, double batchFloor) {
        boolean[] expected = textbookOnEach(rows);
        double textbook = Double.MAX_VALUE;
        double single = Double.MAX_VALUE;
        double batch = Double.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            textbook = Math.min(textbook, time(Bench::textbookOnEach, rows, expected));
            single = Math.min(single, time(Bench::engineOnEach, rows, expected));
            batch = Math.min(batch, time(all -> RowPuzzle.solvableAll(0, all), rows, expected));
        }
        System.out.printf(
                "| %,d | %,.0f ns | %s | %s |%n",
                rows[0].length, textbook, cells(textbook / single, singleFloor), cells(textbook / batch, batchFloor));
        return textbook / single >= singleFloor && textbook / batch >= batchFloor;
    }

    private static String cells(double ratio, double floor) {
        return String.format("%.1fx | %s", ratio, floor > 0 ? floor + "x" : "none");
    }

    private static double time(Function<int[][], boolean[]> solve, int[][] rows, boolean[] expected) {
        long began = CLOCK.getCurrentThreadCpuTime();
        boolean[] answers = solve.apply(rows);
        long took = CLOCK.getCurrentThreadCpuTime() - began;
        if (!Arrays.equals(answers, expected)) {
            throw new AssertionError("the answers differ on rows of " + rows[0].length + " squares");
        }
        return (double) took / rows.length;
    }

    // Each contender has a loop of its own, so that the compiler can inline it there.

    private static boolean[] engineOnEach(int[][] rows) {
        boolean[] answers = new boolean[rows.length];
        for (int index = 0; index < rows.length; index++) {
            answers[index] = RowPuzzle.Solvable(0, rows[index]);
        }
        return answers;
    }

    private static boolean[] textbookOnEach(int[][] rows) {
        boolean[] answers = new boolean[rows.length];
        for (int index = 0; index < rows.length; index++) {
            answers[index] = textbook(0, rows[index]);
        }
        return answers;
    }

    /** Validates its row, as the engine must. */
    private static boolean textbook(int start, int[] squares) {
        int allBits = 0;
        for (int square : squares) {
            allBits |= square;
        }
        if (start < 0 || start >= squares.length || allBits < 0 || squares[squares.length - 1] != 0) {
            throw new IllegalArgumentException("bad row or start");
        }
        return search(start, squares, new boolean[squares.length]);
    }

    private static boolean search(int at, int[] squares, boolean[] visited) {
        if (at < 0 || at >= squares.length || visited[at]) {
            return false;
        }
        visited[at] = true;
        return at == squares.length - 1
                || search(at + squares[at], squares, visited)
                || search(at - squares[at], squares, visited);
    }
}
