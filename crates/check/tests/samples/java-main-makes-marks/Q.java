import java.util.*;
public class Q {
    static boolean[] visited;
    public static void main(String[] x) { int[] a = {3,6,4,1,3,4,2,5,3,0}; visited = new boolean[a.length]; System.out.println(Solvable(0, a)); }
    static boolean Solvable(int start, int[] squares) {
        if (start < 0 || start >= squares.length || visited[start]) return false;
        if (start == squares.length - 1) return true;
        visited[start] = true;
        boolean r = Solvable(start + squares[start], squares) || Solvable(start - squares[start], squares);
        visited[start] = false;
        return r;
    }
}
