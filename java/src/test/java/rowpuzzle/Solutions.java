package rowpuzzle;

/** Hand-written solutions, right and wrong, for the tests to compare. */
final class Solutions {
    private Solutions() {}

    /** Right, and overwrites the squares that it visits. */
    static boolean overwriting(int at, int[] squares) {
        if (at < 0 || at >= squares.length || squares[at] < 0) {
            return false;
        }
        int jump = squares[at];
        squares[at] = -1;
        return at == squares.length - 1 || overwriting(at + jump, squares) || overwriting(at - jump, squares);
    }

    /** Right, and takes up to 2^n calls. */
    static boolean budgeted(int at, int[] squares, int moves) {
        if (at < 0 || at >= squares.length || moves < 0) {
            return false;
        }
        return at == squares.length - 1
                || budgeted(at + squares[at], squares, moves - 1)
                || budgeted(at - squares[at], squares, moves - 1);
    }

    static boolean rightOnly(int at, int[] squares) {
        return at == squares.length - 1 || at < squares.length && rightOnly(at + squares[at], squares);
    }

    static boolean unguarded(int at, int[] squares) {
        if (at < 0 || at >= squares.length) {
            return false;
        }
        return at == squares.length - 1
                || unguarded(at + squares[at], squares)
                || unguarded(at - squares[at], squares);
    }

    static boolean unbounded(int at, int[] squares) {
        return squares[at + squares[at]] == 0 || overwriting(at, squares);
    }
}
