package dev.sinter.connector.jdbc.statement;

import dev.sinter.connector.jdbc.error.SqlErrors;
import dev.sinter.connector.jdbc.error.Warnings;
import dev.sinter.connector.jdbc.result.SinterResultSet;
import dev.sinter.connector.jdbc.session.Execution;
import dev.sinter.connector.jdbc.session.Session;
import java.sql.BatchUpdateException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs one statement at a time, and holds its result. Any thread may cancel or close it. */
public class SinterStatement extends StatementOptions {
    /** A statement with the values of its parameters. */
    record Bound(String sql, List<?> parameters) {}

    private final Connection connection;
    private final Session session;
    private final Consumer<SinterStatement> onClose;
    private final Warnings warnings = new Warnings();
    private final List<Bound> batch = new ArrayList<>();
    private long updateCount = -1;
    private volatile @Nullable SinterResultSet resultSet;
    private volatile @Nullable Execution execution;
    /** A cancel may fall between two statements of a batch, where there is no execution to receive it. */
    private volatile boolean cancelled;

    private volatile boolean closed;

    public SinterStatement(Connection connection, Session session, Consumer<SinterStatement> onClose) {
        this.connection = connection;
        this.session = session;
        this.onClose = onClose;
    }

    final Session session() {
        return session;
    }

    /** Takes the text that was given to {@code execute} or {@code addBatch}. */
    Bound plain(@Nullable String sql) throws SQLException {
        if (sql == null) {
            throw SqlErrors.invalidArgument("The statement is null.");
        }
        return new Bound(sql, List.of());
    }

    final boolean run(Bound statement, Execution.Expecting expecting) throws SQLException {
        begin();
        return runOne(statement, expecting);
    }

    final ResultSet query(Bound statement) throws SQLException {
        run(statement, Execution.Expecting.ROWS);
        ResultSet rows = resultSet;
        if (rows == null) {
            throw SqlErrors.cancelled();
        }
        return rows;
    }

    final long update(Bound statement) throws SQLException {
        run(statement, Execution.Expecting.COUNT);
        return updateCount;
    }

    final void enqueue(Bound statement) throws SQLException {
        checkOpen();
        batch.add(statement);
    }

    private void begin() throws SQLException {
        cancelled = false;
        checkOpen();
        dropResult();
        warnings.clear();
    }

    private boolean runOne(Bound statement, Execution.Expecting expecting) throws SQLException {
        Execution started = session.newExecution(getQueryTimeout(), getLargeMaxRows());
        execution = started;
        if (cancelled) {
            started.cancel();
        }
        if (!started.run(statement.sql(), statement.parameters(), expecting, warnings)) {
            updateCount = started.rowsWritten();
            return false;
        }
        resultSet = new SinterResultSet(started.schema(), started, session.zone(), this, this::completed);
        return true;
    }

    /** A result set that this statement has dropped itself is no longer the current one, and completes nothing. */
    private void completed(SinterResultSet rows) {
        if (rows.equals(resultSet) && closesOnCompletion()) {
            close();
        }
    }

    private void dropResult() {
        updateCount = -1;
        closeRows();
    }

    private void closeRows() {
        SinterResultSet rows = resultSet;
        resultSet = null;
        if (rows != null) {
            rows.close();
        }
    }

    @Override
    public boolean execute(String sql) throws SQLException {
        return run(plain(sql), Execution.Expecting.EITHER);
    }

    @Override
    public ResultSet executeQuery(String sql) throws SQLException {
        return query(plain(sql));
    }

    @Override
    public int executeUpdate(String sql) throws SQLException {
        return clamp(executeLargeUpdate(sql));
    }

    @Override
    public long executeLargeUpdate(String sql) throws SQLException {
        return update(plain(sql));
    }

    @Override
    public boolean execute(String sql, int generatedKeys) throws SQLException {
        checkNoKeys(generatedKeys);
        return execute(sql);
    }

    @Override
    public int executeUpdate(String sql, int generatedKeys) throws SQLException {
        checkNoKeys(generatedKeys);
        return executeUpdate(sql);
    }

    @Override
    public long executeLargeUpdate(String sql, int generatedKeys) throws SQLException {
        checkNoKeys(generatedKeys);
        return executeLargeUpdate(sql);
    }

    /** Throws unless the flag is {@link Statement#NO_GENERATED_KEYS}. */
    public static void checkNoKeys(int generatedKeys) throws SQLException {
        if (generatedKeys != NO_GENERATED_KEYS) {
            throw SqlErrors.unsupported("generated keys");
        }
    }

    @Override
    public void addBatch(String sql) throws SQLException {
        enqueue(plain(sql));
    }

    @Override
    public void clearBatch() throws SQLException {
        checkOpen();
        batch.clear();
    }

    @Override
    public int[] executeBatch() throws SQLException {
        return Arrays.stream(executeLargeBatch())
                .mapToInt(StatementOptions::clamp)
                .toArray();
    }

    /** Stops at the first failure. The statements before it have taken effect, and the exception has their counts. */
    @Override
    public long[] executeLargeBatch() throws SQLException {
        begin();
        long[] counts = new long[batch.size()];
        int done = 0;
        try {
            for (Bound statement : batch) {
                runOne(statement, Execution.Expecting.COUNT);
                counts[done++] = updateCount;
            }
            return counts;
        } catch (SQLException error) {
            BatchUpdateException failure = new BatchUpdateException(
                    error.getMessage(), error.getSQLState(), 0, Arrays.copyOf(counts, done), error);
            failure.setNextException(error);
            throw failure;
        } finally {
            batch.clear();
            updateCount = -1;
        }
    }

    @Override
    public int getUpdateCount() throws SQLException {
        return clamp(getLargeUpdateCount());
    }

    @Override
    public boolean getMoreResults() throws SQLException {
        return getMoreResults(CLOSE_CURRENT_RESULT);
    }

    @Override
    public long getLargeUpdateCount() throws SQLException {
        checkOpen();
        return updateCount;
    }

    @Override
    public @Nullable ResultSet getResultSet() throws SQLException {
        checkOpen();
        return resultSet;
    }

    @Override
    public boolean getMoreResults(int current) throws SQLException {
        checkOpen();
        if (current != CLOSE_CURRENT_RESULT && current != CLOSE_ALL_RESULTS) {
            throw SqlErrors.unsupported("several open results of one statement");
        }
        dropResult();
        return false;
    }

    @Override
    public @Nullable SQLWarning getWarnings() throws SQLException {
        checkOpen();
        return warnings.first();
    }

    @Override
    public void clearWarnings() throws SQLException {
        checkOpen();
        warnings.clear();
    }

    @Override
    public Connection getConnection() throws SQLException {
        checkOpen();
        return connection;
    }

    @Override
    public void cancel() throws SQLException {
        checkOpen();
        stop();
    }

    private void stop() {
        cancelled = true;
        Execution running = execution;
        if (running != null) {
            running.cancel();
        }
    }

    @Override
    public boolean isClosed() {
        return closed || session.isClosed();
    }

    @Override
    public void close() {
        closed = true;
        stop();
        closeRows();
        onClose.accept(this);
    }

    @Override
    protected final void checkOpen() throws SQLException {
        session.checkOpen();
        if (closed) {
            throw SqlErrors.invalidCall("The statement is closed.");
        }
    }
}
