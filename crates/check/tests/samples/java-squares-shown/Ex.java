public class Ex {
    static void squareSeq(int n) {
        if (n == 1) { System.out.print(1); return; }
        if (n % 2 == 1) System.out.print(n * n + ", ");
        squareSeq(n - 1);
        if (n % 2 == 0) System.out.print(", " + n * n);
    }
    static void show(int n) { System.out.print("n = " + n + ": "); squareSeq(n); System.out.println(); }
    public static void main(String[] a) { show(1); show(7); }
}
