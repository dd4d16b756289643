package rowpuzzle;

import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * One run of {@code assertAgrees}. The engine chooses the rows and words the report; this class
 * sees to it that the run ends even if the solution does not.
 *
 * <p>Java cannot stop a thread, and handing each row to another thread would be slow. So the whole
 * comparison runs on a worker while the caller watches. If a call never returns, the caller leaves
 * the worker behind and takes the engine through the comparison again, from the recorded outcomes.
 */
final class Comparison {
    static final String SOLVABLE = "solvable";
    static final String JUMP = "jump";

    /** How much processor time one call may use. */
    static final Duration TIME_LIMIT = Duration.ofSeconds(5);

    private static final long POLL_MILLIS = 100;

    private final String kata;
    private final RowPuzzle.Solver solver;
    private final Duration timeLimit;

    /** Every input that did not get the right answer, with what it got. */
    private final Map<Input, Outcome> faults = new ConcurrentHashMap<>();

    /** The input that the solution is working on, or null between calls. */
    private volatile Input pending;

    private volatile boolean abandoned;

    Comparison(String kata, RowPuzzle.Solver solver, Duration timeLimit) {
        this.kata = kata;
        this.solver = solver;
        this.timeLimit = timeLimit;
    }

    void run() {
        if (Watchdog.isPossible()) {
            runWatched();
        } else {
            runUnwatched();
        }
    }

    private void runUnwatched() {
        judge(Callback.compare(kata, this::ask));
    }

    private void runWatched() {
        FutureTask<Callback> task = new FutureTask<>(() -> Callback.compare(kata, this::ask));
        Thread worker = new Thread(task, "rowpuzzle comparison");
        worker.setDaemon(true);
        worker.start();
        Watchdog watchdog = new Watchdog(worker);
        while (!finished(task)) {
            Input input = pending;
            if (watchdog.waitsForThisThread()) {
                abandon(task);
                new Comparison(kata, solver, timeLimit).runUnwatched();
                return;
            }
            if (watchdog.timeSpentOn(input).compareTo(timeLimit) > 0) {
                abandon(task);
                faults.put(input, Outcome.HUNG);
                judge(Callback.compare(kata, this::replay));
                return;
            }
        }
    }

    /** Waits a moment, and judges the comparison if it has ended. */
    private boolean finished(FutureTask<Callback> task) {
        try {
            judge(task.get(POLL_MILLIS, TimeUnit.MILLISECONDS));
            return true;
        } catch (TimeoutException stillGoing) {
            return false;
        } catch (InterruptedException interrupted) {
            Input input = pending;
            abandon(task);
            Thread.currentThread().interrupt();
            String where = input == null ? "" : " while your function worked on " + input;
            throw new AssertionError("The comparison was interrupted" + where + ".", interrupted);
        } catch (ExecutionException failed) {
            // What the solution throws is caught long before here, so this is no verdict on it.
            throw new IllegalStateException("rowpuzzle could not compare", failed.getCause());
        }
    }

    private void abandon(FutureTask<Callback> task) {
        abandoned = true;
        task.cancel(true);
    }

    private Outcome ask(Input input) {
        pending = input;
        Outcome outcome = input.passTo(solver);
        pending = null;
        if (abandoned) {
            return Outcome.ABANDONED;
        }
        if (outcome != input.rightAnswer()) {
            faults.put(input, outcome);
        }
        return outcome;
    }

    /** Answers as the solution did, without calling it: the worker may still be inside it. */
    private Outcome replay(Input input) {
        return faults.getOrDefault(input, input.rightAnswer());
    }

    private void judge(Callback callback) {
        if (callback.report == null) {
            return;
        }
        Throwable thrown = replay(callback.witness).thrown;
        // A thousand equal frames would push the report off the screen.
        throw new AssertionError(callback.report, thrown instanceof StackOverflowError ? null : thrown);
    }
}
