public class P {
    public static boolean Solvable(int start, int[] squares) { return go(start, squares, (short) 0); }
    static boolean go(int p, int[] s, short seen) {
        if (p < 0 || p >= s.length || (seen >> (p % 16) & 1) == 1) return false;
        return p == s.length - 1 || go(p + s[p], s, (short) (seen | 1 << p % 16)) || go(p - s[p], s, (short) (seen | 1 << p % 16));
    }
}
