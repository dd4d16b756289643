import acm.program.*;
import acm.util.*;
import java.awt.*;
public class Puzzle extends ConsoleProgram {
    public void run() {
        setBackground(Color.RED);
        getConsole().clear();
        println(Solvable(0, new int[] {1, 0}));
    }
    private boolean Solvable(int start, int[] squares) {
        if (start < 0 || start >= squares.length || squares[start] < 0) return false;
        if (squares[start] == 0) return true;
        int v = squares[start]; squares[start] = -v;
        boolean r = Solvable(start + v, squares) || Solvable(start - v, squares);
        squares[start] = v;
        return r;
    }
}
