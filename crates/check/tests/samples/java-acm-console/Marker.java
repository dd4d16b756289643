import acm.program.*;
import acm.util.*;
import java.util.*;

public class Marker extends ConsoleProgram {
    public void run() {
        int n = readInt("How many squares? ");
        println(Solvable(0, new int[n]));
    }

    private boolean Solvable(int start, int[] squares) {
        return hunt(squares, new HashSet<Integer>(), start);
    }

    private boolean hunt(int[] squares, Set<Integer> been, int at) {
        println("at " + at);
        if (at == squares.length - 1) return true;
        if (at < 0 || at >= squares.length || !been.add(at)) return false;
        return hunt(squares, been, at - squares[at]) || hunt(squares, been, at + squares[at]);
    }
}
