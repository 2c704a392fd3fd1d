package dev.sinter.connector.jdbc.session;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A statement's timeout. Only the time that the caller waits counts, so that a slow reader is not cut off. */
final class Deadline {
    /** How soon the timer looks again at the earliest, as a reader may pause with almost no time left. */
    private static final long MIN_DELAY_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    private final ScheduledExecutorService timer;
    private final int seconds;
    private long spentNanos;
    private long waitingSince;
    private boolean waiting;
    private boolean ended;
    private @Nullable Future<?> alarm;

    /** With 0 seconds it never passes. */
    Deadline(ScheduledExecutorService timer, int seconds) {
        this.timer = timer;
        this.seconds = seconds;
    }

    int seconds() {
        return seconds;
    }

    /** Has the timer's thread run an action when the time is used up, unless {@link #end} comes first. */
    void whenPassed(Runnable action) {
        if (seconds > 0 && hasPassedElseSchedule(action)) {
            action.run();
        }
    }

    private synchronized boolean hasPassedElseSchedule(Runnable action) {
        if (ended) {
            return false;
        }
        long left = TimeUnit.SECONDS.toNanos(seconds) - spentNanos - (waiting ? System.nanoTime() - waitingSince : 0);
        if (left > 0) {
            alarm = timer.schedule(() -> whenPassed(action), Math.max(left, MIN_DELAY_NANOS), TimeUnit.NANOSECONDS);
        }
        return left <= 0;
    }

    /** Starts or stops the clock. This is called twice for each row, and costs nothing without a timeout. */
    void setWaiting(boolean now) {
        if (seconds > 0) {
            synchronized (this) {
                long time = System.nanoTime();
                spentNanos += waiting ? time - waitingSince : 0;
                waitingSince = time;
                waiting = now;
            }
        }
    }

    synchronized void end() {
        ended = true;
        if (alarm != null) {
            alarm.cancel(false);
        }
    }
}
