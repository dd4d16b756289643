/** A hand-written solution with one mistake, which none of the handouts' rows shows. */
public class Mine {
    public static boolean Solvable(int start, int[] squares) {
        return search(start, squares, new boolean[squares.length]);
    }

    private static boolean search(int at, int[] squares, boolean[] visited) {
        if (at == squares.length - 1) {
            return true;
        }
        if (visited[at]) {
            return false;
        }
        visited[at] = true;
        int right = at + squares[at];
        int left = at - squares[at];
        return right < squares.length && search(right, squares, visited)
                || left > 0 && search(left, squares, visited);
    }
}
