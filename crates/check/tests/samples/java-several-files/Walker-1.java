public class Walker {
    private final int[] left;

    Walker(int[] squares) {
        left = squares.clone();
    }

    boolean from(int at) {
        if (at < 0 || at >= left.length || left[at] < 0) return false;
        int step = left[at];
        left[at] = -1;
        return step == 0 || from(at + step) || from(at - step);
    }
}
