import java.util.function.IntPredicate;

public class Fancy {
    public static boolean Solvable(int start, int[] squares) {
        boolean[] seen = new boolean[squares.length];
        IntPredicate[] go = new IntPredicate[1];
        go[0] = at -> at >= 0 && at < seen.length && !seen[at] && (seen[at] = true)
            && (squares[at] == 0 || go[0].test(at + squares[at]) || go[0].test(at - squares[at]));
        return go[0].test(start);
    }
}
