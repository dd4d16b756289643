package rowpuzzle.check;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.util.List;

/** What the hooks in our copy of a submission call. hooks/mod.rs says where they log. */
public final class Recorder {
    private static final int STARTS = 3000;
    private static final int MOST_LOGGED = Integer.parseInt(System.getenv("ROWPUZZLE_STEPS"));
    /** A case with no log has so many steps, and with an edit such a depth. */
    private static final int MOST_STEPS = 50_000;
    private static final int MOST_DEPTH = 60;
    /** With no frames, the worker does not take it for an error in the call. */
    private static final Error STOP = new Error("too many steps", null, false, false) {
        private static final long serialVersionUID = 1;
    };

    private static PrintStream log;
    private static Object watched;
    private static String[] cells;
    private static boolean isLogged;
    private static int chosen = -1;
    private static int stepsLeft = MOST_STEPS;
    private static int depth;

    private Recorder() {}

    /** Begins a case, and returns its plain start. Its row, if it has one, is watched for changes. */
    public static int begin(int start, Object row) throws IOException {
        isLogged = start < STARTS;
        chosen = start / STARTS - 2;
        stepsLeft = isLogged ? MOST_LOGGED : MOST_STEPS;
        depth = 0;
        if (isLogged) {
            String path = System.getenv("ROWPUZZLE_RECORD");
            log = log != null ? log : new PrintStream(new FileOutputStream(path, true), true, "UTF-8");
            System.setOut(log);
            watched = row;
            cells = cells();
            log.print("\036b\n");
        }
        return start % STARTS;
    }

    public static boolean edit(int number) {
        return number == chosen;
    }

    public static void enter(int routine) {
        depth++;
        note("e", routine);
    }

    public static void leave() {
        depth--;
        if (stepsLeft > 0) {
            note("x", 0);
        }
    }

    public static void argument(Object value) {
        note("a", value instanceof Boolean ? null : value);
    }

    public static int step(int site) {
        note("s", site);
        return site;
    }

    public static boolean test(int site, boolean holds) {
        note("t", site);
        return holds;
    }

    public static boolean truth(boolean value) {
        return result(value);
    }

    public static int number(int value) {
        return result(value);
    }

    public static <T> T result(T value) {
        note("r", value);
        return value;
    }

    private static String text(Object value) {
        return value instanceof Boolean ? ((Boolean) value ? "1" : "0")
                : value instanceof Number ? Long.toString(((Number) value).longValue()) : "-";
    }

    private static String[] cells() {
        Object row = watched instanceof List ? ((List<?>) watched).toArray() : watched;
        String[] now = new String[row == null ? 0 : Array.getLength(row)];
        for (int i = 0; i < now.length; i++) {
            now[i] = text(Array.get(row, i));
        }
        return now;
    }

    private static void note(String letter, Object value) {
        if (isLogged) {
            String[] now = cells();
            for (int i = 0; i < Math.min(now.length, cells.length); i++) {
                if (!now[i].equals(cells[i])) {
                    write("w", i, now[i]);
                }
            }
            if (now.length != cells.length) {
                write("w", now.length, "-");
            }
            cells = now;
            write(stepsLeft > 1 ? letter : "l", value, "");
        }
        if (--stepsLeft <= 0 || chosen >= 0 && depth > MOST_DEPTH) {
            isLogged = false;
            stepsLeft = 0;
            throw STOP;
        }
    }

    private static void write(String letter, Object first, String second) {
        log.print("\036" + letter + " " + text(first) + " " + second + "\n");
    }
}
