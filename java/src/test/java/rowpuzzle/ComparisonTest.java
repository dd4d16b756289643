package rowpuzzle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;

@Timeout(120)
class ComparisonTest {
    private static final Duration SHORT_TIME_LIMIT = Duration.ofMillis(300);

    private static AssertionError failure(Executable comparison, String... words) {
        AssertionError error = assertThrows(AssertionError.class, comparison);
        for (String word : words) {
            assertTrue(error.getMessage().contains(word), error.getMessage());
        }
        return error;
    }

    private static void compareBriefly(RowPuzzle.Solver solver) {
        new Comparison(Comparison.SOLVABLE, solver, SHORT_TIME_LIMIT).run();
    }

    /** Uses the processor until the comparison gives up, so that no test leaves a thread busy. */
    private static boolean spin() {
        while (!Thread.currentThread().isInterrupted()) {
            Math.random();
        }
        return false;
    }

    @Test
    void rightSolutionsAgree() {
        RowPuzzle.assertAgrees(Solutions::overwriting);
        RowPuzzle.assertJumpAgrees((row, start) -> Solutions.budgeted(start, row, row.length));
    }

    @Test
    void aWrongAnswerIsReportedWithItsMisconception() {
        failure(() -> RowPuzzle.assertAgrees(Solutions::rightOnly), "expected true", "right-only");
        failure(
                () -> RowPuzzle.assertJumpAgrees((row, start) -> Solutions.rightOnly(start, row)),
                "right-only");
    }

    @Test
    void anExceptionIsReportedWithItsLineAndBecomesTheCause() {
        AssertionError error =
                failure(
                        () -> RowPuzzle.assertAgrees(Solutions::unbounded),
                        "ArrayIndexOutOfBoundsException",
                        "Solutions.java, line",
                        "out-of-range");
        assertEquals(ArrayIndexOutOfBoundsException.class, error.getCause().getClass());
        assertFalse(error.getMessage().contains("Input"), error.getMessage());
    }

    @Test
    void aStackOverflowIsReportedInAFewLines() {
        AssertionError error =
                failure(
                        () -> RowPuzzle.assertAgrees(Solutions::unguarded),
                        "StackOverflowError",
                        "endless-cycle");
        assertTrue(error.getMessage().split("\n").length < 40, error.getMessage());
        assertNull(error.getCause());
    }

    @Test
    void anExceptionsOwnWordsCrossTheBorderUnharmed() {
        String words = "caf\u00e9 \ud83d\ude00";
        RowPuzzle.Solver throwing =
                (start, row) -> {
                    throw new IllegalStateException(words + " \0 \ud83d");
                };
        failure(() -> RowPuzzle.assertAgrees(throwing), words);
    }

    @Test
    void anEndlessLoopIsReportedWithItsRow() {
        int[] trap = {2, 1, 2, 0};
        RowPuzzle.Solver solver =
                (start, row) ->
                        start == 1 && Arrays.equals(row, trap) ? spin() : Solutions.overwriting(start, row);
        failure(() -> compareBriefly(solver), "did not finish", "2 (1) 2 0");
    }

    @Test
    void aShorterWrongAnswerOutranksALaterEndlessLoop() {
        int[] trap = {1, 1, 1, 0};
        RowPuzzle.Solver solver =
                (start, row) ->
                        Arrays.equals(row, trap) ? spin() : row.length > 1 && Solutions.overwriting(start, row);
        failure(() -> compareBriefly(solver), "Wrong answer");
    }

    @Test
    void beingSlowOnLongRowsIsNoFailure() {
        compareBriefly((start, row) -> row.length > 12 ? spin() : Solutions.overwriting(start, row));
    }

    @Test
    void aPauseAsAtABreakpointIsNoFailure() {
        AtomicBoolean first = new AtomicBoolean(true);
        compareBriefly(
                (start, row) -> {
                    if (first.getAndSet(false)) {
                        LockSupport.parkNanos(SHORT_TIME_LIMIT.multipliedBy(3).toNanos());
                    }
                    return Solutions.overwriting(start, row);
                });
    }

    @Test
    void anInterruptEndsTheWaitAndNamesTheRow() {
        Thread caller = Thread.currentThread();
        RowPuzzle.Solver solver =
                (start, row) -> {
                    caller.interrupt();
                    return spin();
                };
        failure(() -> RowPuzzle.assertAgrees(solver), "interrupted", "start 0, squares [");
        assertTrue(Thread.interrupted());
    }

    @Test
    void aSolutionMayNeedALockThatTheCallerHolds() {
        Object lock = new Object();
        AtomicInteger calls = new AtomicInteger();
        synchronized (lock) {
            RowPuzzle.assertAgrees(
                    (start, row) -> {
                        synchronized (lock) {
                            calls.incrementAndGet();
                            return Solutions.overwriting(start, row);
                        }
                    });
            assertTrue(calls.get() > 50_000);
        }
    }

    @Test
    void aComparisonMayRequireAnUnchangedRow() {
        failure(
                () -> RowPuzzle.assertAgrees(RowPuzzle.requireUnchanged(Solutions::overwriting)),
                "changed the row",
                "After:     [-1]");
        RowPuzzle.assertAgrees(
                RowPuzzle.requireUnchanged((start, row) -> Solutions.overwriting(start, row.clone())));
    }

    @Test
    void aTimingThatNeverEndsIsTooSlow() {
        Comparison stuck =
                new Comparison(
                        Comparison.SOLVABLE,
                        (start, row) -> row.length == 20 && spin(),
                        SHORT_TIME_LIMIT);
        String table = Comparison.table(Arrays.asList("stuck"), Arrays.asList(stuck));
        assertTrue(table.matches("(?s).*10 squares[^\\n]*s\\n[^\\n]*too slow\\n[^\\n]*too slow\\n.*"), table);
    }

    private static final class Initialising {
        static final boolean COMPARED;

        static {
            RowPuzzle.assertAgrees(Initialising::solve);
            COMPARED = true;
        }

        static boolean solve(int start, int[] row) {
            return Solutions.overwriting(start, row);
        }
    }

    @Test
    void aStaticInitialiserMayCompareItsOwnMethod() {
        assertTrue(Initialising.COMPARED);
    }
}
