import java.util.Scanner;

public class Lab {
    static class Game {
        static final Scanner IN = new Scanner(System.in);
        static final int LEVEL = IN.nextInt();
        static {
            if (LEVEL < 1) System.exit(1);
        }

        Game() {
            System.out.println("Hello, " + IN.nextLine());
        }

        boolean play(final Integer[] row, int from) {
            if (from < 0 || from >= row.length || row[from] == -1) return false;
            int step = row[from];
            row[from] = -1;
            return step == 0 || play(row, from + step) || play(row, from - step);
        }

        void show(int... row) {}
    }
}
