package rowpuzzle.check;

import java.io.IOException;
import java.util.Arrays;

/** What bytecode.rs makes every method call. worker/protocol.rs describes what this sends. */
public final class Counter {
    private static final String LIMIT = System.getenv("ROWPUZZLE_CALLS");
    private static final int MOST = LIMIT == null ? 0 : Integer.parseInt(LIMIT);

    /** For each method: its calls, those that are open, and the most that have been. */
    private static int[] counts = new int[0];
    /** Null outside the call. */
    private static Replies replies;
    private static int told;

    private Counter() {}

    static void begin(Replies to) {
        Arrays.fill(counts, 0);
        told = 0;
        replies = to;
    }

    static void end() throws IOException {
        if (replies != null) {
            send();
        }
        replies = null;
    }

    public static void enter(int method) throws IOException {
        if (3 * method >= counts.length) {
            counts = Arrays.copyOf(counts, 6 * method);
        }
        int calls = ++counts[3 * method];
        counts[3 * method + 2] = Math.max(counts[3 * method + 2], ++counts[3 * method + 1]);
        if (replies != null && calls >= MOST) {
            send();
            replies.send("C");
            Runtime.getRuntime().halt(0);
        } else if (replies != null && calls >= 2 * told) {
            told = calls;
            send();
        }
    }

    public static void leave(int method) {
        counts[3 * method + 1]--;
    }

    private static void send() throws IOException {
        long calls = 0;
        int deepest = 0;
        for (int at = 0; at < counts.length; at += 3) {
            calls += counts[at + 2] > 1 ? counts[at] : 0;
            deepest = Math.max(deepest, counts[at + 2]);
        }
        replies.send("N\t" + Math.max(calls, 1) + "\t" + deepest);
    }
}
