package rowpuzzle.check;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;

/** What the hooks in our copy of a submission call. recorder.rs says what wakes them. */
public final class Recorder {
    private static final int MOST_STEPS = Integer.parseInt(setting("ROWPUZZLE_STEPS"));
    private static final int MOST_CALLS = Integer.parseInt(setting("ROWPUZZLE_CALLS"));
    private static final boolean STEPS = MOST_STEPS > 0;
    private static final boolean COUNTS = MOST_CALLS > 0;

    private static OutputStream log;
    private static Object watched;
    private static String[] cells;
    private static int steps;
    private static int depth;
    /** For each routine: its calls, those that are open, and the most that have been. */
    private static int[] counts = new int[0];

    private Recorder() {}

    private static String setting(String name) {
        return System.getenv(name) == null ? "0" : System.getenv(name);
    }

    /** Whether this process records, and so may stop in the middle of any call. */
    static boolean isOn() {
        return STEPS || COUNTS;
    }

    /** Begins a case. Its row, or else the output, is watched for changes. */
    static void begin(Object rowOrOutput) {
        if (STEPS || COUNTS) {
            watched = rowOrOutput;
            cells = cells();
            steps = depth = 0;
            counts = new int[0];
            write("b");
        }
    }

    public static void enter(int routine) {
        if (STEPS) {
            note("e " + routine);
        } else if (COUNTS && cells != null) {
            if (3 * routine >= counts.length) {
                counts = Arrays.copyOf(counts, 3 * routine + 3);
            }
            depth++;
            counts[3 * routine + 2] = Math.max(counts[3 * routine + 2], ++counts[3 * routine + 1]);
            if (++counts[3 * routine] >= MOST_CALLS) {
                writeCounts();
                stop();
            }
        }
    }

    public static void leave(int routine) {
        if (STEPS) {
            note("x");
        } else if (COUNTS && 3 * routine < counts.length) {
            counts[3 * routine + 1]--;
            if (--depth == 0) {
                writeCounts();
            }
        }
    }

    public static void argument(long value) {
        if (STEPS) {
            note("a " + value);
        }
    }

    public static void argument(Object value) {
        if (STEPS) {
            note("a " + (value instanceof Boolean ? "-" : text(value)));
        }
    }

    public static int step(int site) {
        if (STEPS) {
            note("s " + site);
        }
        return site;
    }

    public static boolean test(int site, boolean holds) {
        if (STEPS) {
            note("t " + site + (holds ? " 1" : " 0"));
        }
        return holds;
    }

    public static boolean choice(int site, boolean holds) {
        step(holds ? site : site + 1);
        return holds;
    }

    public static boolean truth(boolean value) {
        return STEPS ? result(value) : value;
    }

    public static int number(int value) {
        return STEPS ? result(value) : value;
    }

    public static <T> T result(T value) {
        if (STEPS) {
            note("r " + text(value));
        }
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
            stop();
        }
    }

    private static void writeCounts() {
        for (int at = 0; at < counts.length; at += 3) {
            if (counts[at] > 0) {
                write("n " + at / 3 + " " + counts[at] + " " + counts[at + 2]);
            }
        }
    }

    private static void stop() {
        write("l");
        Runtime.getRuntime().halt(0);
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
