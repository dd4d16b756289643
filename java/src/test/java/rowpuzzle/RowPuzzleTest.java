package rowpuzzle;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the file of cases cannot say: nulls, batches, long rows, threads and panics. */
class RowPuzzleTest {
    /** On both sides of each length at which a row takes another route across the border. */
    private static final int[] LENGTHS = {1, 2, 7, 8, 9, 15, 16, 17, 255, 256, 257, 1024, 1025};

    private static int[][] randomRows(int count) {
        Random random = new Random(1);
        int[][] rows = new int[count][];
        for (int index = 0; index < count; index++) {
            int length = index % 50 == 0 ? LENGTHS[index / 50 % LENGTHS.length] : 1 + index % 18;
            rows[index] = random.ints(length, 0, length / 2 + 2).toArray();
            // Values that a byte only just holds, or would cut down to a winning one.
            rows[index][random.nextInt(length)] += new int[] {0, 0, 128, 240, 256}[index % 5];
            rows[index][length - 1] = 0;
        }
        return rows;
    }

    @Test
    void everyRouteAgreesWithPlainJavaFromManyThreads() {
        int[][] rows = randomRows(20_000);
        boolean[] batch = RowPuzzle.solvableAll(0, rows);
        IntStream.range(0, rows.length)
                .parallel()
                .forEach(
                        index -> {
                            int[] row = rows[index];
                            int start = index % row.length;
                            assertEquals(Solutions.overwriting(0, row.clone()), batch[index]);
                            assertEquals(
                                    Solutions.overwriting(start, row.clone()),
                                    RowPuzzle.Solvable(start, row));
                        });
    }

    @Test
    void aBatchNamesItsFirstBadRow() {
        int[][] rows = randomRows(3000);
        rows[2000] = new int[] {1, -5, 0};
        rows[2001] = null;
        assertEquals(
                "rows[2000]: the square at position 1 holds -5, but no square may be negative",
                assertThrows(IllegalArgumentException.class, () -> RowPuzzle.solvableAll(0, rows))
                        .getMessage());
        rows[1999] = null;
        assertEquals(
                "rows[1999] is null",
                assertThrows(NullPointerException.class, () -> RowPuzzle.solvableAll(0, rows))
                        .getMessage());
    }

    @Test
    void anEmptyBatchHasNoAnswers() {
        assertArrayEquals(new boolean[0], RowPuzzle.solvableAll(0, new int[0][]));
    }

    @Test
    void nullsAreNullPointerExceptions() {
        assertThrows(NullPointerException.class, () -> RowPuzzle.Solvable(0, null));
        assertThrows(NullPointerException.class, () -> RowPuzzle.jump(null, 0));
        assertThrows(NullPointerException.class, () -> RowPuzzle.solvableAll(0, null));
        assertThrows(NullPointerException.class, () -> RowPuzzle.shortestPath(0, null));
        assertThrows(NullPointerException.class, () -> RowPuzzle.explain(0, null));
        assertThrows(NullPointerException.class, () -> RowPuzzle.assertAgrees(null));
        assertThrows(NullPointerException.class, () -> RowPuzzle.assertJumpAgrees(null));
    }

    @Test
    void tenMillionOnesAreSolvedOnASmallStack() throws Exception {
        int[] row = new int[10_000_000];
        Arrays.fill(row, 0, row.length - 1, 1);
        FutureTask<Boolean> solving = new FutureTask<>(() -> RowPuzzle.Solvable(0, row));
        new Thread(null, solving, "small", 256 * 1024).start();
        assertTrue(solving.get());
    }

    @Test
    void aLongPathCrossesTheBorderWhole() {
        int[] row = new int[200_001];
        Arrays.fill(row, 0, row.length - 1, 1);
        assertArrayEquals(IntStream.range(0, row.length).toArray(), RowPuzzle.shortestPath(0, row));
    }

    @Test
    void squaresIsTheHandoutsText() {
        assertEquals("1", RowPuzzle.squares(1));
        assertEquals("49, 25, 9, 1, 4, 16, 36", RowPuzzle.squares(7));
        assertTrue(RowPuzzle.squares(100_000).endsWith(", 9999600004, 10000000000"));
        assertThrows(IllegalArgumentException.class, () -> RowPuzzle.squares(0));
        assertThrows(IllegalArgumentException.class, () -> RowPuzzle.squares(Integer.MAX_VALUE));
    }

    @Test
    void aPanicIsAnExceptionAndTheJvmLivesOn() throws Exception {
        String output = new Jvm().run("panic");
        assertTrue(output.contains("survived 2 panics"), output);
    }

    @Test
    void everyMethodIsCleanUnderTheJniChecker() throws Exception {
        // Without -Xrs, Java 8 also warns of the signals that a background job ignores.
        assertEquals("toured", new Jvm("-Xcheck:jni", "-Xrs").run("tour"));
    }
}
