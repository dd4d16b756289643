public class Wrong {
    public static boolean Solvable(int start, int[] squares) {
        if (start < 0 || start >= squares.length || squares[start] < 0) return false;
        if (start == squares.length - 1) return true;
        int jump = squares[start];
        squares[start] = -1;
        return Solvable(start + jump, squares);
    }
}
