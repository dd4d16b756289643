package rowpuzzle;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectPackage;

import java.io.PrintWriter;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs the tests, given the path of cases.tsv. Debian's JUnit console does not start on Java 8. */
final class RunTests {
    private RunTests() {}

    public static void main(String[] args) {
        System.setProperty(CasesTest.FILE_PROPERTY, args[0]);
        // Its report writers do not load there either.
        LauncherConfig plain =
                LauncherConfig.builder().enableTestExecutionListenerAutoRegistration(false).build();
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        LauncherFactory.create(plain)
                .execute(
                        LauncherDiscoveryRequestBuilder.request()
                                .selectors(selectPackage("rowpuzzle"))
                                .build(),
                        listener);
        TestExecutionSummary summary = listener.getSummary();
        summary.printFailuresTo(new PrintWriter(System.out, true));
        long passed = summary.getTestsSucceededCount();
        long failed = summary.getTotalFailureCount();
        long skipped = summary.getTestsSkippedCount() + summary.getTestsAbortedCount();
        System.out.printf("java: %d passed, %d failed, %d skipped%n", passed, failed, skipped);
        System.exit(passed > 0 && failed == 0 ? 0 : 1);
    }
}
