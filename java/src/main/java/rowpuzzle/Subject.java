package rowpuzzle;

import java.util.function.Function;

/** The object that the engine calls back during a comparison. */
final class Subject {
    private final Function<Question, Outcome> answerer;
    private Outcome latest;

    /** What is wrong with the solution, or null if the engine has found nothing. */
    String report;

    /** The question that the report is about. */
    Question witness;

    private Subject(Function<Question, Outcome> answerer) {
        this.answerer = answerer;
    }

    /** Lets the engine put its questions to {@code answerer}, on this thread. */
    static Subject examine(String kata, Function<Question, Outcome> answerer) {
        Subject subject = new Subject(answerer);
        Native.compare(kata, subject);
        return subject;
    }

    // The methods below are called from crates/jni/src/compare.rs.

    int ask(int start, int[] row) {
        latest = answerer.apply(new Question(start, row));
        return latest.code;
    }

    String[] describeCrash() {
        return latest.describe();
    }

    void differs(String report, int start, int[] row) {
        this.report = report;
        witness = new Question(start, row);
    }
}
