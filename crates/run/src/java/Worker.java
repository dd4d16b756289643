package rowpuzzle.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/**
 * Makes the checker's call of a submission. worker/protocol.rs describes the channel.
 *
 * <p>Its own arguments are the class that holds the call, the folder of the submission's classes, and
 * that of their copies which count calls. It has no lambdas, which would double the JVM's start-up time.
 */
public final class Worker extends Thread {
    private static final long STACK_BYTES = 1 << 20;
    private static final long BATCH_NANOS = 100_000_000L;
    private static final long IDLE_NANOS = 60_000_000_000L;
    private static final int FRAMES_SENT = 40;
    private static final int VALUE_CHARS = 20_000;
    private static final int PRINTED_BYTES = 4000;

    /** The number of squares, for a constant that is fitted to the row. */
    public static int length;
    /** What the call in flight has printed. */
    public static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream();

    private final String[] args;
    private final boolean squares;
    private final FileInputStream asks;
    private final Replies replies;
    private Target judged;
    private Target counted;
    private int repeats;

    private Worker(String[] args) throws IOException {
        super(null, null, "main", STACK_BYTES);
        this.args = args;
        squares = args[3].equals("printed");
        asks = new FileInputStream(new File(args[4], "asks"));
        replies = Replies.to(new File(args[4], "replies"));
    }

    public static void main(String[] args) throws IOException {
        new Worker(args).start();
    }

    @Override
    public void run() {
        try {
            if (load()) {
                serve();
            }
        } catch (IOException e) {
            giveUp(e);
        }
        Runtime.getRuntime().halt(0);
    }

    /** Says that the trouble is ours: an end with no word would be blamed on the call in flight. */
    private void giveUp(IOException trouble) {
        try {
            replies.send("L\tother\t" + field(trouble.toString()));
        } catch (IOException alsoBroken) {
            // Nothing is left to tell the checker with.
        }
    }

    private boolean load() throws IOException {
        System.setErr(new Output(false));
        System.setOut(new Output(squares));
        try {
            judged = new Target(args[0], new Reloader(args[1]));
        } catch (NoSuchMethodException e) {
            replies.send("L\tcall\tit needs an object, and the class has no constructor without parameters");
            return false;
        } catch (ReflectiveOperationException | LinkageError e) {
            replies.send("L\tother\t" + field(String.valueOf(e.getCause() == null ? e : e.getCause())));
            return false;
        }
        replies.send("R");
        return true;
    }

    private void serve() throws IOException {
        while (true) {
            int[] numbers = waitFor(waitFor(1)[0]);
            long began = System.nanoTime();
            long until = began + BATCH_NANOS;
            repeats = numbers[1];
            boolean goOn = true;
            for (int call = numbers[0], at = 2; goOn && at < numbers.length; call++) {
                int[] row = Arrays.copyOfRange(numbers, at + 2, at + 2 + numbers[at + 1]);
                goOn = reply(call, row, numbers[at]) && System.nanoTime() < until;
                at += 2 + row.length;
            }
            replies.send("E\t".concat(Long.toString(System.nanoTime() - began)));
        }
    }

    /** Makes one call and sends its outcome. Returns whether the batch should go on. */
    private boolean reply(int call, int[] row, int start) throws IOException {
        Target target;
        Object result;
        try {
            if (repeats == 0) {
                judged = null; // The heap may not hold its static arrays twice.
                judged = new Target(args[0], new Reloader(args[1]));
                repeats = 1;
            } else if (repeats < 0 && counted == null) {
                counted = new Target(args[0], new Reloader(args[2]));
            }
            target = repeats < 0 ? counted : judged;
            PRINTED.reset();
            Counter.begin(repeats < 0 ? replies : null);
            for (int made = 1; made < repeats; made++) {
                target.call(row, start);
            }
            result = target.call(row, start);
        } catch (InvocationTargetException e) {
            Counter.end();
            replies.send(crash(call, e.getCause()));
            return !(e.getCause() instanceof VirtualMachineError);
        } catch (ReflectiveOperationException | IllegalArgumentException | LinkageError e) {
            replies.send("L\tother\t" + field(e.toString()));
            return false;
        }
        Counter.end();
        String changes = squares ? "" : target.changes();
        if (squares) {
            replies.send("P\t" + call + "\t" + hex(result));
        } else if (result instanceof Boolean && changes.isEmpty()) {
            replies.sendPlain((Boolean) result);
        } else {
            replies.send("A\t" + call + "\t" + answer(result) + changes);
        }
        return true;
    }

    private static String answer(Object result) {
        if (result instanceof Boolean) {
            return (Boolean) result ? "1\t" : "0\t";
        }
        // The outer array makes `deepToString` take arrays of any type, and all that is none.
        String text = Arrays.deepToString(new Object[] {result});
        text = text.substring(1, Math.min(text.length() - 1, VALUE_CHARS)).replace('\t', ' ').replace('\n', ' ');
        boolean truth = result instanceof Number && ((Number) result).longValue() != 0;
        return (truth ? "1 " : "0 ") + (result == null ? "[]" : text) + "\t" + field(text);
    }

    private String hex(Object result) {
        System.out.flush();
        boolean returned = PRINTED.size() == 0 && result instanceof CharSequence;
        byte[] bytes = returned ? result.toString().getBytes(UTF_8) : PRINTED.toByteArray();
        StringBuilder hex = new StringBuilder();
        for (int i = 0; i < Math.min(bytes.length, PRINTED_BYTES); i++) {
            hex.append(Integer.toHexString(bytes[i] & 0xff | 0x100), 1, 3);
        }
        return hex.toString();
    }

    /** The reply to an exception. One that never got past the call and a constructor is the call's. */
    private static String crash(int call, Throwable thrown) {
        String kind = thrown instanceof StackOverflowError ? "overflow"
                : thrown instanceof IndexOutOfBoundsException ? "range"
                : thrown instanceof OutOfMemoryError ? "memory" : "other";
        StringBuilder text = new StringBuilder("X\t" + call + "\t" + kind + "\t" + field(thrown.toString()));
        StackTraceElement[] frames = thrown.getStackTrace();
        boolean isInSolution = false;
        for (int i = 0; i < Math.min(frames.length, FRAMES_SENT); i++) {
            StackTraceElement frame = frames[i];
            if (frame.getMethodName().equals(Target.NAME)) {
                return isInSolution ? text.toString() : "L\tcall\t" + field(thrown.toString());
            } else if (!isOursOrJdks(frame.getClassName())) {
                isInSolution |= !frame.getMethodName().equals("<init>");
                text.append('\t').append(frame.getMethodName()).append('\t').append(frame.getFileName());
                text.append('\t').append(frame.getLineNumber());
            }
        }
        return text.toString();
    }

    private static boolean isOursOrJdks(String name) {
        return name.startsWith("java.") || name.startsWith("javax.") || name.startsWith("jdk.")
                || name.startsWith("sun.") || name.startsWith("acm.") || name.startsWith("rowpuzzle.check.");
    }

    private static String field(String text) {
        return text.substring(0, Math.min(text.length(), 400)).replace('\t', ' ').replace('\n', ' ');
    }

    /** The next numbers, once all have come. Ends the process if the checker has gone away. */
    private int[] waitFor(int count) throws IOException {
        byte[] bytes = new byte[count * Integer.BYTES];
        long since = System.nanoTime();
        for (int got = 0; (got += Math.max(0, asks.read(bytes, got, bytes.length - got))) < bytes.length; ) {
            long waited = System.nanoTime() - since;
            if (waited > IDLE_NANOS) {
                Runtime.getRuntime().halt(0);
            }
            LockSupport.parkNanos(Math.min(200_000 + waited / 8, 4_000_000));
        }
        int[] numbers = new int[count];
        ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).asIntBuffer().get(numbers);
        return numbers;
    }

    /** A standard stream that keeps the start of what it gets, or drops it all at little cost. */
    private final class Output extends PrintStream {
        private final boolean keeps;

        Output(boolean keeps) {
            super(new ByteArrayOutputStream());
            this.keeps = keeps;
        }

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            if (keeps && PRINTED.size() < PRINTED_BYTES) {
                PRINTED.write(bytes, offset, Math.min(length, PRINTED_BYTES));
            }
        }

        @Override
        public void println(String text) {
            if (keeps) {
                super.println(text);
            }
        }

        @Override
        public PrintStream printf(String format, Object... values) {
            return keeps ? super.printf(format, values) : this;
        }

        @Override
        public void close() {}
    }
}
