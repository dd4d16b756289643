package rowpuzzle;

import java.util.Arrays;

/** One row and start that a comparison passes to a solution. */
final class Input {
    private final int start;
    final int[] row;

    Input(int start, int[] row) {
        this.start = start;
        this.row = row;
    }

    /** Calls the solution with a copy of the row, and catches whatever it throws. */
    Outcome passTo(RowPuzzle.Solver solver) {
        try {
            return Outcome.answer(solver.solve(start, row.clone()));
        } catch (Unchanged.RowChanged changed) {
            return Outcome.changed(changed.answer, changed.after);
        } catch (Throwable thrown) {
            return Outcome.threw(thrown);
        }
    }

    Outcome rightAnswer() {
        return Outcome.answer(Rows.solvable(start, row));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Input
                && ((Input) other).start == start
                && Arrays.equals(((Input) other).row, row);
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
