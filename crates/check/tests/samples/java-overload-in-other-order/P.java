public class P {
    static boolean[] visited;
    public static boolean Solvable(int start, int[] squares) { visited = new boolean[squares.length]; return Solvable(squares, start); }
    private static boolean Solvable(int[] s, int i) {
        if (i < 0 || i >= s.length || visited[i]) return false;
        visited[i] = true;
        return s[i] == 0 || Solvable(s, i + s[i]) || Solvable(s, i - s[i]);
    }
}
