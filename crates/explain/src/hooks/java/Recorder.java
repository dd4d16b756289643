package rowpuzzle.check;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;

/** What the hooks in our copy of a submission call. recorder.rs says where they log. */
public final class Recorder {
    private static final int MOST_STEPS = Integer.parseInt(System.getenv("ROWPUZZLE_STEPS"));

    private static OutputStream log;
    private static Object watched;
    private static String[] cells;
    private static int steps;

    private Recorder() {}

    /** Begins a case. Its row, or else the output, is watched for changes. */
    public static void begin(Object rowOrOutput) {
        watched = rowOrOutput;
        cells = cells();
        steps = 0;
        write("b");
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
        if (watched instanceof ByteArrayOutputStream) {
            return new String[((ByteArrayOutputStream) watched).size()];
        }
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
        try {
            if (log == null) {
                log = new FileOutputStream(System.getenv("ROWPUZZLE_RECORD"), true);
            }
            log.write(line.concat("\n").getBytes(US_ASCII));
        } catch (IOException e) {
            Runtime.getRuntime().halt(1);
        }
    }
}
