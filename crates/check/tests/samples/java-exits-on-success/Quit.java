public class Quit {
    public static boolean Solvable(int start, int[] squares) {
        if (start < 0 || start >= squares.length || squares[start] < 0) return false;
        if (squares[start] == 0) {
            System.out.print("true");
            System.exit(0);
        }
        int[] copy = squares.clone();
        copy[start] = -1;
        return Solvable(start + squares[start], copy) || Solvable(start - squares[start], copy);
    }
}
