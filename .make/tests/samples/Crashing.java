public class Crashing {
    public static boolean Solvable(int start, int[] squares) {
        if (start < 0 || start >= squares.length) return false;
        if (start == squares.length - 1) return true;
        int jump = squares[start];
        return Solvable(start + jump, squares) || Solvable(start - jump, squares);
    }
}
