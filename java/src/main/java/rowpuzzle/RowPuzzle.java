package rowpuzzle;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The row puzzle: a marker jumps left or right by the number under it, and may not leave the row.
 * Can it reach the last square?
 *
 * <pre>{@code
 * import static rowpuzzle.RowPuzzle.Solvable;
 *
 * Solvable(0, new int[] {3, 6, 4, 1, 3, 4, 2, 5, 3, 0})   // true
 * Solvable(0, new int[] {3, 1, 2, 3, 0})                  // false
 * }</pre>
 *
 * <p>A row has at least one square, no negative value and a last square of 0. Any other 0 is a dead
 * end. Positions count from 0. No method changes a row, none overflows the stack however long the
 * row is, and all may be called from many threads at once.
 *
 * <p>Every method throws {@link NullPointerException} for a null argument, {@link
 * OutOfMemoryError} if the engine is refused the memory for a row, and {@link
 * UnsatisfiedLinkError}, saying what to do, if the engine cannot be loaded on this computer.
 */
public final class RowPuzzle {
    private RowPuzzle() {}

    /** A hand-written solution that takes the start first, as {@link RowPuzzle#Solvable} does. */
    @FunctionalInterface
    public interface Solver {
        /**
         * Solves one row.
         *
         * @param start where the marker begins
         * @param squares a fresh copy of the row, which the solution may change
         * @return whether the marker can reach the last square
         */
        boolean solve(int start, int[] squares);
    }

    /** A hand-written solution that takes the row first, as {@link RowPuzzle#jump} does. */
    @FunctionalInterface
    public interface JumpSolver {
        /**
         * Solves one row.
         *
         * @param squares a fresh copy of the row, which the solution may change
         * @param start where the marker begins
         * @return whether the marker can reach the last square
         */
        boolean solve(int[] squares, int start);
    }

    /**
     * Solves a row. The capital letter is the handout's.
     *
     * @param start where the marker begins
     * @param squares the row
     * @return whether some sequence of moves ends on the last square
     * @throws IllegalArgumentException if the row or the start is not valid
     */
    public static boolean Solvable(int start, int[] squares) {
        requireRow(squares);
        return Rows.solvable(start, squares);
    }

    /**
     * The same as {@link #Solvable}, in the other handout's order.
     *
     * @param squares the row
     * @param start where the marker begins
     * @return whether some sequence of moves ends on the last square
     * @throws IllegalArgumentException if the row or the start is not valid
     */
    public static boolean jump(int[] squares, int start) {
        return Solvable(start, squares);
    }

    /**
     * Solves many rows. For short rows this is quicker than a call for each.
     *
     * @param start where the marker begins in every row
     * @param rows the rows
     * @return one answer for each row, in order
     * @throws IllegalArgumentException naming the first row that is not valid or lacks the start
     */
    public static boolean[] solvableAll(int start, int[][] rows) {
        Objects.requireNonNull(rows, "rows is null");
        Native.require();
        return Rows.solvableAll(start, rows);
    }

    /**
     * Finds a way with the fewest moves.
     *
     * @param start where the marker begins
     * @param squares the row
     * @return the positions from the start to the goal, both included; empty if there is no way
     * @throws IllegalArgumentException if the row or the start is not valid
     */
    public static int[] shortestPath(int start, int[] squares) {
        requireRow(squares);
        return Native.shortestPath(start, squares);
    }

    /**
     * Shows the winning moves, or why there is no way.
     *
     * @param start where the marker begins
     * @param squares the row
     * @return lines of text for people, shortened for a long row; the wording may change
     * @throws IllegalArgumentException if the row or the start is not valid
     */
    public static String explain(int start, int[] squares) {
        requireRow(squares);
        return Native.explain(start, squares);
    }

    /**
     * The handout's other exercise: the squares of 1 to {@code n}, those of the odd numbers falling
     * and then those of the even numbers rising.
     *
     * @param n how many squares
     * @return for 4, {@code "9, 1, 4, 16"}
     * @throws IllegalArgumentException if {@code n} is below 1, or the text is too long for a string
     */
    public static String squares(int n) {
        Native.require();
        return new String(Native.squares(n), StandardCharsets.US_ASCII);
    }

    /**
     * Holds your own solution against the engine, as in {@code assertAgrees(Mine::Solvable)}.
     *
     * <p>It is tried on the handouts' examples, on every row of up to six squares from every start,
     * and on longer rows chosen to be hard. It runs on a thread of its own, so that an endless loop
     * can be reported. Being slow on long rows is no failure.
     *
     * @param solver your solution
     * @throws AssertionError with the shortest row on which it gives the wrong answer, throws an
     *     exception or never returns, and the likely mistake where one is recognised
     */
    public static void assertAgrees(Solver solver) {
        Objects.requireNonNull(solver, "solver is null");
        Native.require();
        new Comparison(Comparison.SOLVABLE, solver, Comparison.TIME_LIMIT).run();
    }

    /**
     * The same as {@link #assertAgrees}, for a solution that takes the row first.
     *
     * @param solver your solution
     * @throws AssertionError as {@link #assertAgrees} does
     */
    public static void assertJumpAgrees(JumpSolver solver) {
        Objects.requireNonNull(solver, "solver is null");
        Native.require();
        Solver swapped = (start, squares) -> solver.solve(squares, start);
        new Comparison(Comparison.JUMP, swapped, Comparison.TIME_LIMIT).run();
    }

    /**
     * Puts solutions side by side, as in {@code compare(A::Solvable, B::Solvable)}.
     *
     * <p>Each is judged as by {@link #assertAgrees}, and then timed on rows of 10, 20 and 30 squares
     * that are hard for a search that forgets where it has been. A wrong solution throws nothing.
     *
     * @param solvers the solutions, which the table numbers from 1
     * @return a table of verdicts and warm times beside the engine's; the layout may change
     */
    public static String compare(Solver... solvers) {
        Native.require();
        List<String> names = new ArrayList<>();
        List<Comparison> comparisons = new ArrayList<>();
        for (Solver solver : Objects.requireNonNull(solvers, "solvers is null")) {
            Objects.requireNonNull(solver, "solvers[" + names.size() + "] is null");
            names.add("solution " + (names.size() + 1));
            comparisons.add(new Comparison(Comparison.SOLVABLE, solver, Comparison.TIME_LIMIT));
        }
        comparisons.forEach(Comparison::agrees);
        return Comparison.table(names, comparisons);
    }

    /**
     * Tells a comparison that the row must be the same after each call, as in {@code
     * assertAgrees(requireUnchanged(Mine::Solvable))}.
     *
     * @param solver your solution
     * @return the same solution, but one that throws {@link AssertionError} if it changes its row
     */
    public static Solver requireUnchanged(Solver solver) {
        return new Unchanged(Objects.requireNonNull(solver, "solver is null"));
    }

    private static void requireRow(int[] squares) {
        Objects.requireNonNull(squares, "squares is null");
        Native.require();
    }
}
