public class Board {
    private final int[] squares;
    private final boolean[] seen;

    public Board(int[] squares) {
        this.squares = squares;
        seen = new boolean[squares.length];
    }

    public boolean isSolvable(int start) {
        if (start < 0 || start >= squares.length || seen[start]) return false;
        seen[start] = true;
        return start == squares.length - 1 || isSolvable(start + squares[start]) || isSolvable(start - squares[start]);
    }
}
