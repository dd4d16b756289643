public class P {
    static boolean canWin(int[] squares, int start) {
        if (start < 0 || start >= squares.length || squares[start] < 0) return false;
        int[] c = squares.clone(); c[start] = -1;
        return squares[start] == 0 || canWin(c, start + squares[start]) || canWin(c, start - squares[start]);
    }
    static boolean canWin2(int[] squares, int start) {
        if (start >= squares.length) return false;
        return squares[start] == 0 || canWin2(squares, start + squares[start]);
    }
    public static void main(String[] a) { System.out.println(canWin(new int[] {1, 0}, 0)); }
}
