public class P {
    static boolean canJumpRight(int[] a, int i) { return i + a[i] < a.length; }
    static boolean canJumpLeft(int[] a, int i) { return i - a[i] >= 0; }
    static int jump(int[] a, int i, int dir) { return i + dir * a[i]; }
    static boolean game(int[] a, int i) {
        if (a[i] <= 0) return a[i] == 0;
        boolean r = canJumpRight(a, i), l = canJumpLeft(a, i); int x = jump(a, i, 1), y = jump(a, i, -1);
        a[i] = -1;
        return r && game(a, x) || l && game(a, y);
    }
}
