import java.util.*;
public class Puzzle {
    private ArrayList<Integer> visited = new ArrayList<>();
    public static void main(String[] x) {
        Puzzle p = new Puzzle();
        System.out.println(p.Solvable(0, new int[]{1,0}));
        System.out.println(p.Solvable(0, new int[]{1,0}));
    }
    public boolean Solvable(int start, int[] squares) {
        if (start < 0 || start >= squares.length || visited.contains(start)) return false;
        if (start == squares.length - 1) return true;
        visited.add(start);
        return Solvable(start + squares[start], squares) || Solvable(start - squares[start], squares);
    }
}
