import java.util.*;
public class Two {
    static Set<Integer> been = new HashSet<>();
    static boolean Solvable(int start, int[] squares) {
        if (start < 0 || start >= squares.length || !been.add(start)) return false;
        return squares[start] == 0 || Solvable(start + squares[start], squares) || Solvable(start - squares[start], squares);
    }
    public static void main(String[] args) {
        System.out.println(Solvable(0, new int[] {3, 1, 2, 3, 0}));
        been.clear();
        System.out.println(Solvable(0, new int[] {1, 2, 9, 1, 0}));
    }
}
