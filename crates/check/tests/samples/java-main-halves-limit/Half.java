public class Half {
    static boolean hop(int[] tiles, int at, int fuel) {
        if (at < 0 || at >= tiles.length) return false;
        if (tiles[at] == 0) return true;
        return fuel > 0 && (hop(tiles, at + tiles[at], fuel - 1) || hop(tiles, at - tiles[at], fuel - 1));
    }
    public static void main(String[] args) {
        int[] tiles = {3, 2, 3, 1, 6, 2, 5, 1, 0};
        System.out.println(hop(tiles, 0, tiles.length / 2));
    }
}
