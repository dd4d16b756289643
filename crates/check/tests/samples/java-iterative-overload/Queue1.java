import java.util.*;

public class Queue1 {
    public static boolean Solvable(int start, int[] squares) {
        return Solvable(squares, start, new boolean[squares.length]);
    }

    static boolean Solvable(int[] squares, int start, boolean[] seen) {
        Deque<Integer> todo = new ArrayDeque<>(Arrays.asList(start));
        while (!todo.isEmpty()) {
            int at = todo.pop();
            if (at < 0 || at >= squares.length || seen[at]) continue;
            seen[at] = true;
            todo.push(at + squares[at]);
            todo.push(at - squares[at]);
        }
        return seen[squares.length - 1];
    }
}
