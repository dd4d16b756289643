import static rowpuzzle.RowPuzzle.Solvable;
import static rowpuzzle.RowPuzzle.explain;

import java.util.Arrays;

/**
 * Solves the handouts' rows. With rowpuzzle.jar beside this file:
 *
 * <pre>java -cp rowpuzzle.jar Handouts.java</pre>
 */
public class Handouts {
    public static void main(String[] args) {
        int[][] rows = {
            {3, 6, 4, 1, 3, 4, 2, 5, 3, 0},
            {3, 1, 2, 3, 0},
            {3, 2, 3, 1, 6, 2, 5, 1, 0},
            {3, 2, 1, 3, 0},
            {2, 0, 5, 3, 1, 3, 1, 4, 0},
            {1, 3, 2, 1, 3, 4, 0},
        };
        for (int[] squares : rows) {
            String answer = Solvable(0, squares) ? "solvable" : "not solvable";
            System.out.println(Arrays.toString(squares) + " is " + answer);
        }
        System.out.println();
        System.out.println(explain(0, rows[0]));
    }
}
