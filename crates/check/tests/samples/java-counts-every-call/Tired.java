public class Tired {
    static int steps;

    public static boolean Solvable(int start, int[] squares) {
        if (start < 0 || start >= squares.length || squares[start] < 0 || ++steps > 500) return false;
        int[] copy = squares.clone();
        copy[start] = -1;
        return squares[start] == 0 || Solvable(start + squares[start], copy) || Solvable(start - squares[start], copy);
    }
}
