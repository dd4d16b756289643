public class Sq {
    static boolean begun;

    static void item(int n) {
        System.out.printf(begun ? ", %d" : "%d", n * n);
        begun = true;
    }

    public static void writeSquares(int n) {
        if (n % 2 == 1) item(n);
        if (n > 1) writeSquares(n - 1);
        if (n % 2 == 0) item(n);
    }
}
