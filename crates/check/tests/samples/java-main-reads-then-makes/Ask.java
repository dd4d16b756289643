import java.util.Scanner;
public class Ask {
    static char[] been;
    static boolean Solvable(int start, int[] squares) {
        if (start < 0 || start >= squares.length || been[start] != 'N') return false;
        been[start] = 'Y';
        return squares[start] == 0 || Solvable(start + squares[start], squares) || Solvable(start - squares[start], squares);
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] row = new int[in.nextInt()];
        for (int i = 0; i < row.length; i++) row[i] = in.nextInt();
        been = new char[row.length];
        java.util.Arrays.fill(been, 'N');
        System.out.println(Solvable(0, row));
    }
}
