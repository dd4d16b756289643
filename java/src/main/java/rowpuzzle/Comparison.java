package rowpuzzle;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One solution, held against the engine, which chooses the rows and words the report. If a call
 * never returns, the engine is taken through the comparison again, from the recorded outcomes.
 */
final class Comparison {
    static final String SOLVABLE = "solvable";
    static final String JUMP = "jump";

    /** How much processor time one call may use. */
    static final Duration TIME_LIMIT = Duration.ofSeconds(5);

    // What a timing gives in place of nanoseconds. crates/jni/src/table.rs reads these.
    private static final long THREW = -1;
    private static final long TOO_SLOW = -2;
    private static final long NOT_RUN = -3;

    private final String kata;
    private final RowPuzzle.Solver solver;
    private final Duration timeLimit;

    /** Every input that did not get the right answer, with what it got. */
    private final Map<Input, Outcome> faults = new ConcurrentHashMap<>();

    /** The report on what is wrong, or null if nothing is. */
    AssertionError failure;

    /** The input that the report is about. */
    Input witness;

    /** Why the result is no verdict, or nothing. */
    String doubt = "";

    /** Whether it failed with a call still running. Timing it would leave a second. */
    private boolean runaway;

    Comparison(String kata, RowPuzzle.Solver solver, Duration timeLimit) {
        this.kata = kata;
        this.solver = solver;
        this.timeLimit = timeLimit;
    }

    /** Throws the failure, if there is one. */
    void run() {
        if (!agrees()) {
            throw failure;
        }
    }

    boolean agrees() {
        Callback result = Supervisor.run(this::compare, timeLimit, this::compareAgain);
        if (result.report == null) {
            return true;
        }
        runaway = faults.containsValue(Outcome.HUNG);
        witness = result.witness;
        Throwable thrown = replay(witness).thrown;
        // A thousand equal frames would push the report off the screen.
        failure = new AssertionError(result.report, thrown instanceof StackOverflowError ? null : thrown);
        return false;
    }

    /** The table of solutions that have been compared. */
    static String table(List<String> names, List<Comparison> compared) {
        String[] reports =
                compared.stream()
                        .map(it -> it.failure == null ? "" : it.failure.getMessage())
                        .toArray(String[]::new);
        String[] doubts = compared.stream().map(it -> it.doubt).toArray(String[]::new);
        return Native.table(names.toArray(new String[0]), reports, doubts, compared.toArray());
    }

    /** The nanoseconds that so many calls take. It is called from crates/jni/src/table.rs. */
    long time(int start, int[] row, int calls) {
        Input input = new Input(start, row);
        return runaway
                ? NOT_RUN
                : Supervisor.run(it -> time(it, input, calls), timeLimit, stuck -> TOO_SLOW);
    }

    private long time(Supervisor supervisor, Input input, int calls) {
        supervisor.pending = input;
        long began = System.nanoTime();
        for (int call = 0; call < calls; call++) {
            if (input.passTo(solver).thrown != null) {
                return THREW;
            }
        }
        return System.nanoTime() - began;
    }

    private Callback compare(Supervisor supervisor) {
        return new Callback(kata, input -> ask(supervisor, input));
    }

    private Callback compareAgain(Input stuck) {
        faults.put(stuck, Outcome.HUNG);
        return new Callback(kata, this::replay);
    }

    private Outcome ask(Supervisor supervisor, Input input) {
        supervisor.pending = input;
        Outcome outcome = input.passTo(solver);
        supervisor.pending = null;
        if (supervisor.abandoned) {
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
}
