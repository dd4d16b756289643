public class P {
    static int[] row = {3,6,4,1,3,4,2,5,3,0};
    static boolean[] seen = new boolean[row.length];
    static boolean Solvable(int start, int[] s) {
        if (start < 0 || start >= s.length || seen[start]) return false;
        if (s[start] == 0) return true;
        seen[start] = true;
        boolean r = Solvable(start + s[start], s) || Solvable(start - s[start], s);
        seen[start] = false;
        return r;
    }
    public static void main(String[] x) { System.out.println(Solvable(0, row)); }
}
