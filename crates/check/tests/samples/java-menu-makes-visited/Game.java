import java.util.*;
public class Game {
    static boolean[] visited;
    static int[] board;
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            System.out.println("1. Play  2. Quit");
            if (in.nextInt() == 2) break;
            int n = in.nextInt();
            board = new int[n];
            visited = new boolean[n];
            for (int i = 0; i < n; i++) board[i] = in.nextInt();
            System.out.println(Solvable(in.nextInt(), board));
        }
    }
    public static boolean Solvable(int start, int[] squares) {
        if (start < 0 || start >= squares.length || visited[start]) return false;
        if (squares[start] == 0) return true;
        visited[start] = true;
        return Solvable(start + squares[start], squares) || Solvable(start - squares[start], squares);
    }
}
