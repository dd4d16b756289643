public class Driver {
    public static boolean Solvable(int start, int[] squares) {
        return new Walker(squares).from(start);
    }
}
