import java.util.*;

public class Seen {
    public static boolean Solvable(int start, int[] squares) {
        return go(start, squares, new TreeSet<>());
    }

    static boolean go(int at, int[] squares, Set<Integer> seen) {
        if (at < 0 || at >= squares.length) return false;
        if (squares[at] == 0) return true;
        return seen.add(squares[at]) && (go(at - squares[at], squares, seen) || go(at + squares[at], squares, seen));
    }
}
