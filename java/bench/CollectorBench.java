import java.util.Arrays;
import rowpuzzle.RowPuzzle;

/**
 * Shows how long the garbage collector has to wait while another thread is in the engine. If a call
 * held the collector up, a collection would take about as long as the call.
 */
final class CollectorBench {
    private static final int COLLECTIONS = 41;

    private static volatile boolean working;

    private CollectorBench() {}

    public static void main(String[] args) throws InterruptedException {
        int[] row = Bench.rows(1, 50_000_000, 25_000_000)[0];
        // With even jumps and an odd goal, the search has millions of squares to rule out.
        Arrays.setAll(row, position -> row[position] & ~1);
        row[row.length - 3] = 2;
        int[][] batch = new int[2_000][];
        Arrays.fill(batch, Bench.rows(1, 50_000, 25_000)[0]);

        System.out.printf(
                "%n%-40s %8s %18s %8s%n", "milliseconds", "one call", "median collection", "longest");
        measure("idle", () -> {});
        measure("shortestPath, 50 million squares", () -> RowPuzzle.shortestPath(0, row));
        measure("Solvable, 50 million squares", () -> RowPuzzle.Solvable(0, row));
        measure("solvableAll, 2,000 rows of 50,000", () -> RowPuzzle.solvableAll(0, batch));
    }

    private static void measure(String name, Runnable call) throws InterruptedException {
        double alone = millis(call);
        System.gc();
        working = true;
        Thread caller =
                new Thread(
                        () -> {
                            while (working) {
                                call.run();
                            }
                        });
        caller.start();
        double[] collections = new double[COLLECTIONS];
        for (int index = 0; index < COLLECTIONS; index++) {
            Thread.sleep(10);
            collections[index] = millis(System::gc);
        }
        working = false;
        caller.join();
        Arrays.sort(collections);
        System.out.printf(
                "%-40s %8.0f %18.1f %8.1f%n",
                name, alone, collections[COLLECTIONS / 2], collections[COLLECTIONS - 1]);
    }

    private static double millis(Runnable job) {
        long began = System.nanoTime();
        job.run();
        return (System.nanoTime() - began) / 1e6;
    }
}
