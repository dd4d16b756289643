public class P {
    static boolean jumpRight(int[] a, int i, int d) { return i + d < a.length && play(a, i + d); }
    static boolean jumpLeft(int[] a, int i, int d) { return i - d >= 0 && play(a, i - d); }
    static boolean play(int[] a, int i) {
        int d = a[i];
        if (d <= 0) return d == 0;
        a[i] = -1;
        return jumpRight(a, i, d) || jumpLeft(a, i, d);
    }
}
