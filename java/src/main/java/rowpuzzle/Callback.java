package rowpuzzle;

import java.util.function.Function;

/** The object that the engine calls back during a comparison. */
final class Callback {
    private final Function<Input, Outcome> answerer;
    private Outcome latest;

    /** What is wrong with the solution, or null if the engine has found nothing. */
    String report;

    /** The input that the report is about. */
    Input witness;

    /** Lets the engine put its inputs to {@code answerer}, on this thread, until it has a result. */
    Callback(String kata, Function<Input, Outcome> answerer) {
        this.answerer = answerer;
        Native.compare(kata, this);
    }

    // The methods below are called from crates/jni/src/compare.rs.

    /** Changes {@code row} only where the solution did so and must not. */
    int ask(int start, int[] row) {
        latest = answerer.apply(new Input(start, row.clone()));
        if (latest.after != null) {
            System.arraycopy(latest.after, 0, row, 0, row.length);
        }
        return latest.code;
    }

    String[] describeCrash() {
        return latest.describe();
    }

    void differs(String report, int start, int[] row) {
        this.report = report;
        witness = new Input(start, row);
    }
}
