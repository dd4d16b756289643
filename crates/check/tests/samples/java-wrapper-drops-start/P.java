public class P {
    static boolean canWin(int start, int[] squares) { return canWinHelper(0, squares.clone()); }
    static boolean canWinHelper(int i, int[] a) {
        if (i < 0 || i >= a.length || a[i] < 0) return false;
        int d = a[i]; a[i] = -1;
        return d == 0 || canWinHelper(i + d, a) || canWinHelper(i - d, a);
    }
}
