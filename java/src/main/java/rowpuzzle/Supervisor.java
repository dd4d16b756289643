package rowpuzzle;

import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/**
 * Sees to it that work which calls a solution ends, even if the solution does not.
 *
 * <p>Java cannot stop a thread, and handing each row to another thread would be slow. So the whole
 * work runs on a worker while the caller watches, and leaves the worker behind if it is stuck.
 */
final class Supervisor {
    private static final long POLL_MILLIS = 100;

    /** The input that the solution is working on, or null between calls. The work sets it. */
    volatile Input pending;

    /** Whether nobody is waiting for the work any more. */
    volatile boolean abandoned;

    private Supervisor() {}

    /** The result of {@code work}, or of {@code ifStuck} if one input takes more than the limit. */
    static <T> T run(Function<Supervisor, T> work, Duration limit, Function<Input, T> ifStuck) {
        Supervisor supervisor = new Supervisor();
        return Watchdog.isPossible() ? supervisor.watch(work, limit, ifStuck) : work.apply(supervisor);
    }

    private <T> T watch(Function<Supervisor, T> work, Duration limit, Function<Input, T> ifStuck) {
        FutureTask<T> task = new FutureTask<>(() -> work.apply(this));
        Thread worker = new Thread(task, "rowpuzzle comparison");
        worker.setDaemon(true);
        worker.start();
        Watchdog watchdog = new Watchdog(worker);
        while (true) {
            try {
                return task.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillGoing) {
                Input input = pending;
                if (watchdog.waitsForThisThread()) {
                    abandon(task);
                    return work.apply(new Supervisor());
                }
                if (watchdog.timeSpentOn(input).compareTo(limit) > 0) {
                    abandon(task);
                    return ifStuck.apply(input);
                }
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
    }

    private void abandon(FutureTask<?> task) {
        abandoned = true;
        task.cancel(true);
    }
}
