public class Hop {
    static boolean[] seen;

    public static boolean isSolvable(int[] squares) {
        seen = new boolean[squares.length];
        return from(0, squares);
    }

    static boolean from(int at, int[] squares) {
        if (at < 0 || at >= squares.length || seen[at]) return false;
        seen[at] = true;
        return squares[at] == 0 || from(at + squares[at], squares) || from(at - squares[at], squares);
    }
}
