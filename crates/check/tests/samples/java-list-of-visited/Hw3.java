import java.util.*;

class Hw3 {
    static boolean canFinish(List<Integer> trodden, int where, List<Integer> cells) {
        if (where < 0 || where >= cells.size() || trodden.contains(where)) return false;
        if (cells.get(where) == 0) return true;
        trodden.add(where);
        int hop = cells.get(where);
        return canFinish(trodden, where + hop, cells) || canFinish(trodden, where - hop, cells);
    }

    static int sum(int[] numbers, int from) {
        return from == numbers.length ? 0 : numbers[from] + sum(numbers, from + 1);
    }

    static boolean isSorted(int at, int[] numbers) {
        return at + 1 >= numbers.length || numbers[at] <= numbers[at + 1] && isSorted(at + 1, numbers);
    }
}
