public class Q {
    static boolean[] been;
    static boolean Solvable(int start, int[] squares) {
        if (start >= squares.length || been[start]) return false;
        been[start] = true;
        return start == squares.length - 1 || Solvable(start + squares[start], squares);
    }
    public static void main(String[] args) {
        int[] row = {1, 0};
        been = new boolean[row.length];
        System.out.println(Solvable(0, row));
    }
}
