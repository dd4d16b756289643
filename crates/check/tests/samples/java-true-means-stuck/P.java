public class P {
    static boolean stuck(int s, int[] a) {
        if (s < 0 || s >= a.length || a[s] < 0) return true;
        if (a[s] == 0) return false;
        int k = a[s];
        a[s] = -1;
        return stuck(s + k, a) && stuck(s - k, a);
    }
    public static void main(String[] args) {
        int[] a = {3, 6, 4, 1, 3, 4, 2, 5, 3, 0};
        System.out.println(!stuck(0, a) ? "Solvable" : "Not solvable");
    }
}
