package rowpuzzle.check;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;

/** What the hooks in our copy of a submission call. subject.rs says where they log. */
public final class Recorder {
    private static final int MOST_STEPS = Integer.parseInt(System.getenv("ROWPUZZLE_STEPS"));
    private static final String PATH = System.getenv("ROWPUZZLE_RECORD");

    private static PrintStream log;
    private static Object watched;
    private static String[] cells;
    private static int steps;
    private static int chosen = -1;

    private Recorder() {}

    /** Begins a case. Its row, if it has one, is watched for changes. */
    public static void begin(Object row) {
        try {
            log = log != null ? log : new PrintStream(new FileOutputStream(PATH, true), true, "UTF-8");
        } catch (IOException e) {
            Runtime.getRuntime().halt(1);
        }
        System.setOut(log);
        watched = row;
        cells = cells();
        steps = 0;
        write("b");
    }

    /** Begins a case in a copy with edits. */
    public static void choose() {
        try {
            chosen = Integer.parseInt(Files.readAllLines(Paths.get(PATH)).get(0));
        } catch (IOException e) {
            Runtime.getRuntime().halt(1);
        }
        steps = 0;
    }

    public static boolean edit(int number) {
        if (++steps >= MOST_STEPS) {
            throw new AssertionError("too many steps");
        }
        return number == chosen;
    }

    public static void enter(int routine) {
        note("e " + routine);
    }

    public static void leave() {
        note("x");
    }

    public static void argument(long value) {
        note("a " + value);
    }

    public static void argument(Object value) {
        note("a " + (value instanceof Boolean ? "-" : text(value)));
    }

    public static int step(int site) {
        note("s " + site);
        return site;
    }

    public static boolean test(int site, boolean holds) {
        note("t " + site + (holds ? " 1" : " 0"));
        return holds;
    }

    public static boolean choice(int site, boolean holds) {
        step(holds ? site : site + 1);
        return holds;
    }

    public static boolean truth(boolean value) {
        return result(value);
    }

    public static int number(int value) {
        return result(value);
    }

    public static <T> T result(T value) {
        note("r " + text(value));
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

    private static void note(String line) {
        if (cells == null) {
            return;
        }
        String[] now = cells();
        if (!Arrays.equals(now, cells)) {
            for (int i = 0; i < Math.min(now.length, cells.length); i++) {
                if (now[i] != null && !now[i].equals(cells[i])) {
                    write("w " + i + " " + now[i]);
                }
            }
            if (now.length != cells.length) {
                write("w " + now.length + " -");
            }
            cells = now;
        }
        write(line);
        if (++steps >= MOST_STEPS) {
            write("l");
            // Unlike halt, this sends the worker's answers to the earlier cases.
            System.exit(0);
        }
    }

    private static void write(String line) {
        log.print("\036".concat(line).concat("\n"));
    }
}
