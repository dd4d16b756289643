import java.util.Arrays;
import rowpuzzle.RowPuzzle;

/** Waits for its memory to be capped, and then asks for searches that do not fit. */
public class OutOfMemory {
    public static void main(String[] args) throws Exception {
        int[] row = new int[30_000_000];
        Arrays.fill(row, 0, row.length - 1, 2);
        Runnable[] searches = {
            () -> RowPuzzle.Solvable(0, row),
            () -> RowPuzzle.solvableAll(0, new int[][] {row}),
            () -> RowPuzzle.shortestPath(0, row),
            () -> RowPuzzle.explain(0, row),
        };
        System.out.println(RowPuzzle.Solvable(0, new int[] {1, 0}));
        System.in.read();
        // This needs a copy of the row and no search, so the cap leaves room for the copy.
        System.out.println(RowPuzzle.Solvable(1, row));
        for (Runnable search : searches) {
            try {
                search.run();
            } catch (OutOfMemoryError error) {
                System.out.println(error.getMessage().contains("rowpuzzle"));
            }
        }
    }
}
