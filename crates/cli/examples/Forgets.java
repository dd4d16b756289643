/** A right solution that forgets a square as it backs out of it, and so tries every way. */
public class Forgets {
    public static boolean Solvable(int start, int[] squares) {
        if (start < 0 || start >= squares.length || squares[start] < 0) return false;
        if (start == squares.length - 1) return true;
        int jump = squares[start];
        squares[start] = -1;
        boolean won = Solvable(start + jump, squares) || Solvable(start - jump, squares);
        squares[start] = jump;
        return won;
    }
}
