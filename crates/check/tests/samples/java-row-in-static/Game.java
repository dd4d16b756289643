public class Game {
    static final int WIDTH = 10;
    static final int[] BOARD = {3, 6, 4, 1, 3, 4, 2, 5, 3, 0};
    static boolean[] been = new boolean[WIDTH];
    static boolean move(int at) {
        if (at < 0 || at >= WIDTH || been[at]) return false;
        been[at] = true;
        return at == WIDTH - 1 || move(at + BOARD[at]) || move(at - BOARD[at]);
    }
    public static void main(String[] args) {
        System.out.println(move(0));
    }
}
