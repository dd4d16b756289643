import static rowpuzzle.RowPuzzle.assertAgrees;
public class Mine {
    static boolean Solvable(int start, int[] squares) {
        if (start < 0 || start >= squares.length || squares[start] < 0) return false;
        if (squares[start] == 0) return true;
        int v = squares[start]; squares[start] = -v;
        boolean r = Solvable(start + v, squares) || Solvable(start - v, squares);
        squares[start] = v;
        return r;
    }
    public static void main(String[] a) { assertAgrees(Mine::Solvable); }
}
