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
 * the worker behind and takes the engine through the comparison again, from its notes.
 */
final class Comparison {
    static final String SOLVABLE = "solvable";
    static final String JUMP = "jump";

    /** How much processor time one call may use. */
    static final Duration PATIENCE = Duration.ofSeconds(5);

    private static final long GLANCE_MILLIS = 100;

    private final String kata;
    private final RowPuzzle.Solver solver;
    private final Duration patience;

    /** Every question that did not get the right answer, with what it got. */
    private final Map<Question, Outcome> faults = new ConcurrentHashMap<>();

    /** The question that the solution is working on, or null between calls. */
    private volatile Question pending;

    private volatile boolean abandoned;

    Comparison(String kata, RowPuzzle.Solver solver, Duration patience) {
        this.kata = kata;
        this.solver = solver;
        this.patience = patience;
    }

    void run() {
        if (Watch.isPossible()) {
            runWatched();
        } else {
            runUnwatched();
        }
    }

    private void runUnwatched() {
        judge(Subject.examine(kata, this::ask));
    }

    private void runWatched() {
        FutureTask<Subject> task = new FutureTask<>(() -> Subject.examine(kata, this::ask));
        Thread worker = new Thread(task, "rowpuzzle comparison");
        worker.setDaemon(true);
        worker.start();
        Watch watch = new Watch(worker);
        while (!finished(task)) {
            Question question = pending;
            if (watch.waitsForThisThread()) {
                abandon(task);
                new Comparison(kata, solver, patience).runUnwatched();
                return;
            }
            if (watch.timeSpentOn(question).compareTo(patience) > 0) {
                abandon(task);
                faults.put(question, Outcome.HUNG);
                judge(Subject.examine(kata, this::recall));
                return;
            }
        }
    }

    /** Waits a moment, and judges the comparison if it has ended. */
    private boolean finished(FutureTask<Subject> task) {
        try {
            judge(task.get(GLANCE_MILLIS, TimeUnit.MILLISECONDS));
            return true;
        } catch (TimeoutException stillGoing) {
            return false;
        } catch (InterruptedException interrupted) {
            Question question = pending;
            abandon(task);
            Thread.currentThread().interrupt();
            String where = question == null ? "" : " while your function worked on " + question;
            throw new AssertionError("The comparison was interrupted" + where + ".", interrupted);
        } catch (ExecutionException failed) {
            // What the solution throws is caught long before here, so this is no verdict on it.
            throw new IllegalStateException("rowpuzzle could not compare", failed.getCause());
        }
    }

    private void abandon(FutureTask<Subject> task) {
        abandoned = true;
        task.cancel(true);
    }

    private Outcome ask(Question question) {
        pending = question;
        Outcome outcome = question.putTo(solver);
        pending = null;
        if (abandoned) {
            return Outcome.ABANDONED;
        }
        if (outcome != question.rightAnswer()) {
            faults.put(question, outcome);
        }
        return outcome;
    }

    /** Answers as the solution did, without calling it: the worker may still be inside it. */
    private Outcome recall(Question question) {
        return faults.getOrDefault(question, question.rightAnswer());
    }

    private void judge(Subject subject) {
        if (subject.report == null) {
            return;
        }
        Throwable thrown = recall(subject.witness).thrown;
        // A thousand equal frames would push the report off the screen.
        throw new AssertionError(subject.report, thrown instanceof StackOverflowError ? null : thrown);
    }
}
