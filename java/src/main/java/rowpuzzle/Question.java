package rowpuzzle;

import java.util.Arrays;

/** One row and start that a comparison puts to a solution. */
final class Question {
    private final int start;
    private final int[] row;

    Question(int start, int[] row) {
        this.start = start;
        this.row = row;
    }

    /** Calls the solution with a copy of the row, and catches whatever it throws. */
    Outcome putTo(RowPuzzle.Solver solver) {
        try {
            return Outcome.answer(solver.solve(start, row.clone()));
        } catch (Throwable thrown) {
            return Outcome.threw(thrown);
        }
    }

    Outcome rightAnswer() {
        return Outcome.answer(Rows.solvable(start, row));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Question
                && ((Question) other).start == start
                && Arrays.equals(((Question) other).row, row);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(row) + start;
    }

    @Override
    public String toString() {
        return "start " + start + ", squares " + Arrays.toString(row);
    }
}
