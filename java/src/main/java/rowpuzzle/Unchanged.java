package rowpuzzle;

import java.util.Arrays;

/** A solution that must leave its row as it found it. */
final class Unchanged implements RowPuzzle.Solver {
    private final RowPuzzle.Solver solver;

    Unchanged(RowPuzzle.Solver solver) {
        this.solver = solver;
    }

    @Override
    public boolean solve(int start, int[] squares) {
        int[] before = squares.clone();
        boolean answer = solver.solve(start, squares);
        if (!Arrays.equals(before, squares)) {
            throw new RowChanged(answer, before, squares);
        }
        return answer;
    }

    /** A comparison reports this as a changed row, not as an exception of the solution's. */
    static final class RowChanged extends AssertionError {
        private static final long serialVersionUID = 1;

        final boolean answer;
        final int[] after;

        RowChanged(boolean answer, int[] before, int[] after) {
            super("The row " + Arrays.toString(before) + " became " + Arrays.toString(after) + ".");
            this.answer = answer;
            this.after = after;
        }
    }
}
