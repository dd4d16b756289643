public class Open {
    public static boolean Solvable(int start, int[] squares) {
        if (start < 0 || start >= squares.length) {
            return false;
        return squares[start] == 0 || Solvable(start + squares[start], squares);
    }
}
