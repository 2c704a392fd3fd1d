package dev.sinter.connector.jdbc.session;

import dev.sinter.Query;
import dev.sinter.Result;
import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.connector.jdbc.error.SqlErrors;
import dev.sinter.connector.jdbc.error.Warnings;
import dev.sinter.connector.jdbc.result.Cursor;
import dev.sinter.types.StructType;
import java.sql.SQLException;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One run of a statement, from compiling it to its last row. One thread runs and reads it, and any may stop it.
 *
 * <p>A run with rows is stopped by closing its result. Before there is one, and so throughout a statement that has no
 * rows, the only handle is the thread, which is interrupted. That interrupt never reaches the caller.
 */
public final class Execution implements Cursor {
    /** What the caller is ready to receive. */
    public enum Expecting {
        ROWS,
        COUNT,
        EITHER
    }

    private final Session session;
    private final Deadline deadline;
    private long rowsLeft;
    private StructType schema = StructType.of();
    private long rowsWritten;
    private Iterator<Row> rows = Collections.emptyIterator();
    private @Nullable Row row;
    private boolean exhausted;
    private @Nullable SQLException failure;

    private volatile @Nullable Supplier<SQLException> stopped;
    private @Nullable Result result;
    private @Nullable Thread starting;
    private boolean interruptSent;

    Execution(Session session, Deadline deadline, long maxRows) {
        this.session = session;
        this.deadline = deadline;
        this.rowsLeft = maxRows == 0 ? Long.MAX_VALUE : maxRows;
    }

    /** Runs a statement up to its first row, or to its end if it has none. Returns whether it is one that gives rows. */
    public boolean run(String sql, List<?> parameters, Expecting expecting, Warnings warnings) throws SQLException {
        boolean streaming = false;
        try {
            if (start(sql, parameters, expecting, warnings)) {
                // Callers expect most errors, and the wait, from execute rather than from next.
                hasNext();
                streaming = true;
            }
            return streaming;
        } finally {
            if (!streaming) {
                close();
            }
        }
    }

    private boolean start(String sql, List<?> parameters, Expecting expecting, Warnings warnings) throws SQLException {
        enter();
        try {
            Query query = session.compile(sql, parameters);
            boolean givesRows = givesRows(query, expecting);
            checkNotStopped();
            Result started = session.start(query);
            query.warnings().forEach(warnings::add);
            if (started != null) {
                hold(started);
                schema = started.schema();
                rows = started.iterator();
                rowsWritten = started.statistics().rowsWritten();
            }
            // A stop that came too late is not reported: what the statement has changed stays changed.
            return givesRows;
        } catch (SinterException error) {
            checkNotStopped();
            throw SqlErrors.of(error);
        } catch (SQLException error) {
            checkNotStopped();
            throw error;
        } finally {
            leave();
        }
    }

    /** Whether a query gives rows. A statement of the wrong sort is refused before it can change anything. */
    private static boolean givesRows(Query query, Expecting expecting) throws SQLException {
        boolean givesRows = query.kind() == Query.Kind.QUERY || query.schema().size() > 0;
        if (expecting == Expecting.ROWS && !givesRows) {
            throw SqlErrors.invalidCall("The statement gives no rows, and was not run. Use execute or executeUpdate.");
        }
        // SET echoes its value, but scripts run it as they run an update.
        if (expecting == Expecting.COUNT && givesRows && query.kind() != Query.Kind.SET) {
            throw SqlErrors.invalidCall("The statement gives rows, and was not run. Use execute or executeQuery.");
        }
        return givesRows && expecting != Expecting.COUNT;
    }

    private synchronized void enter() throws SQLException {
        checkNotStopped();
        deadline.setWaiting(true);
        deadline.whenPassed(() -> stop(() -> SqlErrors.timedOut(deadline.seconds())));
        starting = Thread.currentThread();
    }

    private synchronized void hold(Result started) {
        result = started;
    }

    private synchronized void leave() {
        deadline.setWaiting(false);
        starting = null;
        if (interruptSent) {
            Thread.interrupted();
        }
    }

    public StructType schema() {
        return schema;
    }

    public long rowsWritten() {
        return rowsWritten;
    }

    @Override
    public boolean hasNext() throws SQLException {
        if (failure != null) {
            throw failure;
        } else if (exhausted) {
            return false;
        }
        checkNotStopped();
        deadline.setWaiting(true);
        try {
            exhausted = rowsLeft == 0 || !rows.hasNext();
        } catch (SinterException error) {
            Supplier<SQLException> reason = stopped;
            SQLException translated = reason == null ? SqlErrors.of(error) : reason.get();
            failure = translated;
            close();
            throw translated;
        } finally {
            deadline.setWaiting(false);
        }
        if (exhausted) {
            close();
        }
        return !exhausted;
    }

    @Override
    public void next() {
        row = rows.next();
        rowsLeft--;
    }

    @Override
    public @Nullable Object get(int column) {
        return Objects.requireNonNull(row).get(column);
    }

    private void checkNotStopped() throws SQLException {
        Supplier<SQLException> reason = stopped;
        if (reason != null) {
            throw reason.get();
        }
    }

    public void cancel() {
        stop(SqlErrors::cancelled);
    }

    @Override
    public void close() {
        cancel();
    }

    private void stop(Supplier<SQLException> reason) {
        Result running;
        synchronized (this) {
            if (stopped == null) {
                stopped = reason;
                // An interrupt that is already there is the caller's own, and must stay.
                if (starting != null && !starting.isInterrupted()) {
                    interruptSent = true;
                    starting.interrupt();
                }
            }
            running = result;
        }
        deadline.end();
        session.forget(this);
        if (running != null) {
            running.close();
        }
    }
}
