import edu.example.course.Console;

public class Algs {
    public static boolean Solvable(int start, int[] squares) {
        Console.log(start);
        return start < squares.length && (squares[start] == 0 || Solvable(start + squares[start], squares));
    }
}
