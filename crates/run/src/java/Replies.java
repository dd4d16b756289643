package rowpuzzle.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.locks.LockSupport;

/**
 * The worker's lines to the checker. A write for each answer would cost more than most calls do, so
 * plain answers are gathered. The checker blames a hang or an exit on the first call without an answer,
 * so they go out every few milliseconds, and when the program exits.
 */
final class Replies {
    private static final long GATHER_NANOS = 5_000_000L;

    private final OutputStream file;
    /** Plain answers that are not written yet, each a digit and a line end. */
    private final byte[] gathered = new byte[8192];

    private int length;

    private Replies(OutputStream file) {
        this.file = file;
    }

    static Replies to(File file) throws IOException {
        Replies replies = new Replies(new FileOutputStream(file, true));
        replies.new Sender(true).start();
        Runtime.getRuntime().addShutdownHook(replies.new Sender(false));
        return replies;
    }

    synchronized void send(String line) throws IOException {
        flush();
        file.write(line.concat("\n").getBytes(UTF_8));
    }

    synchronized void sendPlain(boolean answer) throws IOException {
        gathered[length++] = (byte) (answer ? '1' : '0');
        gathered[length++] = '\n';
        if (length == gathered.length) {
            flush();
        }
    }

    private synchronized void flush() throws IOException {
        if (length > 0) {
            file.write(gathered, 0, length);
            length = 0;
        }
    }

    private final class Sender extends Thread {
        private final boolean repeats;

        Sender(boolean repeats) {
            this.repeats = repeats;
            setDaemon(true);
        }

        @Override
        public void run() {
            do {
                try {
                    flush();
                } catch (IOException | OutOfMemoryError e) {
                    // The answers stay gathered, and the worker's own next write meets the same trouble.
                }
                LockSupport.parkNanos(repeats ? GATHER_NANOS : 0);
            } while (repeats);
        }
    }
}
