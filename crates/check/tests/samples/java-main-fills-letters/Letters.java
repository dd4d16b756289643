import java.util.Arrays;
public class Letters {
    static boolean hop(int[] tiles, int at, char[] state) {
        if (at < 0 || at >= tiles.length || state[at] != 'U') return false;
        state[at] = 'V';
        return tiles[at] == 0 || hop(tiles, at + tiles[at], state) || hop(tiles, at - tiles[at], state);
    }
    public static void main(String[] args) {
        int[] tiles = {3, 2, 1, 3, 0};
        char[] state = new char[5];
        Arrays.fill(state, 'U');
        System.out.println(hop(tiles, 0, state));
    }
}
