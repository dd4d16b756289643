import java.util.*;
public class Game {
    static boolean[] visited;
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[] board = new int[n];
        visited = new boolean[n];
        for (int i = 0; i < n; i++) board[i] = in.nextInt();
        System.out.println(Solvable(0, board));
    }
    public static boolean Solvable(int start, int[] squares) {
        if (start < 0 || start >= squares.length || visited[start]) return false;
        if (squares[start] == 0) return true;
        visited[start] = true;
        if (start + squares[start] < squares.length) return Solvable(start + squares[start], squares);
        return Solvable(start - squares[start], squares);
    }
}
