package rowpuzzle;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.time.Duration;

/**
 * Tells whether another thread is stuck. It counts processor time, so that neither a pause in a
 * debugger nor a busy computer looks like an endless loop.
 */
@SuppressWarnings("deprecation") // Thread.getId: its successor needs Java 19.
final class Watchdog {
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final long watched;
    private Object job;
    private long jobSeenAt;

    Watchdog(Thread thread) {
        watched = thread.getId();
    }

    /** Whether the calling thread can hand its work to another and watch that. */
    static boolean isPossible() {
        for (StackTraceElement frame : new Throwable().getStackTrace()) {
            // Any other thread that touched the class being initialised would wait for ever.
            if (frame.getMethodName().equals("<clinit>")) {
                return false;
            }
        }
        try {
            ThreadMXBean threads = ManagementFactory.getThreadMXBean();
            return threads.isThreadCpuTimeSupported() && threads.isThreadCpuTimeEnabled();
        } catch (LinkageError trimmedRuntime) {
            return false;
        }
    }

    /** The processor time used since {@code current} was first seen here. Null stands for no job. */
    Duration timeSpentOn(Object current) {
        long now = threads.getThreadCpuTime(watched);
        if (current == null || current != job) {
            job = current;
            jobSeenAt = now;
        }
        return Duration.ofNanos(now - jobSeenAt);
    }

    /** Whether the watched thread needs a lock that the calling thread holds. */
    boolean waitsForThisThread() {
        ThreadInfo info = threads.getThreadInfo(watched);
        return info != null && info.getLockOwnerId() == Thread.currentThread().getId();
    }
}
