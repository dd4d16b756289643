package rowpuzzle;

import java.io.IOException;
import java.util.Arrays;

/** What the tests run in a JVM of its own. The property {@code job} says what to do. */
final class Probe {
    private Probe() {}

    public static void main(String[] args) throws IOException {
        switch (System.getProperty("job")) {
            case "solve":
                solve();
                break;
            case "solve-twice":
                solve();
                solve();
                break;
            case "solve-interrupted":
                Thread.currentThread().interrupt();
                solve();
                System.out.println(Thread.interrupted());
                break;
            case "solve-and-wait":
                solve();
                System.in.read();
                break;
            case "panic":
                panic();
                break;
            default:
                tour();
        }
    }

    private static void solve() {
        try {
            System.out.println(RowPuzzle.Solvable(0, new int[] {1, 0}));
        } catch (UnsatisfiedLinkError error) {
            System.out.println(error.getMessage());
        }
    }

    /** Breaks the promises that the Java side makes, once without the wrapper and once with it. */
    private static void panic() {
        Runnable[] calls = {
            () -> Native.solvablePacked(0, 0, 0, 99),
            () -> Native.solvableBatch(0, new int[] {1, 0}, 99, new boolean[1], 0),
        };
        int survived = 0;
        for (Runnable call : calls) {
            try {
                call.run();
            } catch (IllegalStateException expected) {
                survived++;
            }
        }
        System.out.println("survived " + survived + " panics");
    }

    private static void tour() {
        for (int length : new int[] {2, 100, 100_000}) {
            int[] row = new int[length];
            Arrays.fill(row, 0, length - 1, 1);
            RowPuzzle.Solvable(0, row);
            RowPuzzle.solvableAll(0, new int[][] {row, row});
            RowPuzzle.shortestPath(0, row);
            RowPuzzle.explain(0, row);
            RowPuzzle.squares(length);
            fails(() -> RowPuzzle.Solvable(-1, row));
            fails(() -> RowPuzzle.explain(-1, row));
        }
        fails(() -> RowPuzzle.assertAgrees(Solutions::unbounded));
        fails(() -> RowPuzzle.assertAgrees(Solutions::unguarded));
        RowPuzzle.compare(Solutions::rightOnly, Solutions::unguarded);
        fails(() -> Native.readRow(new String[] {"1", "x"}, 0));
        System.out.println("toured");
    }

    private static void fails(Runnable call) {
        try {
            call.run();
            System.out.println("a call did not fail");
        } catch (IllegalArgumentException | AssertionError expected) {
            // The tour is about what the checker prints on the way.
        }
    }
}
