package rowpuzzle;

import java.util.Arrays;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;

/**
 * Why {@code rowpuzzle check}, which reads the whole program, might come to another verdict than a
 * comparison did. Each method gives the reason, or nothing.
 */
final class Doubts {
    /** A wrong index shows on a row this short. Flags that were sized for an example do not. */
    private static final int SHORT_ROW = 4;

    // A row of ones that no recursion can walk on such a stack.
    private static final int LONG_ROW = 20_000;
    private static final int SMALL_STACK = 128 << 10;

    private Doubts() {}

    static String ofFailure(SourceFile file, Solution solution, Comparison failed) {
        String field = file.anyField();
        if (field != null) {
            return "It failed, but the field " + field + " may need setting for each row.";
        }
        if (failed.failure.getCause() instanceof IndexOutOfBoundsException
                && failed.witness.row.length > SHORT_ROW) {
            return "It failed, but may be meant only for shorter rows.";
        }
        String start = "\\s*(\\d+|start)\\s*";
        String arguments = solution.startFirst ? start + "," : ".*," + start + "\\)";
        Pattern call = Pattern.compile(Pattern.quote(solution.method.getName()) + "\\s*\\(" + arguments);
        if (file.methods().anyMatch(it -> it.getName().equals("main")) && !call.matcher(file.text).find()) {
            return "It failed, but your program may pass it a number that is not the start.";
        }
        return "";
    }

    /** The handouts ask for recursion, which shows in the trace of a stack that overflows. */
    static String ofPass(Solution solution) throws InterruptedException {
        int[] ones = new int[LONG_ROW];
        Arrays.fill(ones, 0, LONG_ROW - 1, 1);
        FutureTask<Boolean> walk = new FutureTask<>(() -> solution.solve(0, ones));
        new Thread(null, walk, "rowpuzzle recursion", SMALL_STACK).start();
        try {
            walk.get(Comparison.TIME_LIMIT.getSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException thrown) {
            StackTraceElement[] trace = thrown.getCause().getStackTrace();
            if (Arrays.stream(trace).distinct().count() < trace.length / 2) {
                return "";
            }
        } catch (TimeoutException slow) {
            // Nothing was seen.
        }
        return "It was not seen to call itself, and the handout asks for recursion.";
    }
}
