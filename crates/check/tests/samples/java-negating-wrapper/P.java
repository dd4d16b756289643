public class P {
    static boolean isStuck(int start, int[] squares) { return !solve(start, squares.clone()); }
    static boolean solve(int i, int[] a) {
        if (i < 0 || i >= a.length || a[i] < 0) return false;
        int d = a[i]; a[i] = -1;
        return d == 0 || solve(i + d, a) || solve(i - d, a);
    }
    public static void main(String[] x) { System.out.println(solve(0, new int[] {1, 0})); }
}
