package dev.sinter.connector.jdbc.statement;

import static dev.sinter.ErrorCondition.UNBOUND_SQL_PARAMETER;

import dev.sinter.SinterException;
import dev.sinter.connector.jdbc.error.SqlErrors;
import dev.sinter.connector.jdbc.result.SinterResultSetMetaData;
import dev.sinter.connector.jdbc.session.Execution;
import dev.sinter.connector.jdbc.session.Session;
import dev.sinter.types.StructType;
import java.sql.Connection;
import java.sql.ParameterMetaData;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A statement with values for its {@code ?} markers. The values' types are part of what is compiled, so it is compiled
 * when it is run, and Sinter's cache keeps a query's code from one run to the next.
 */
public final class SinterPreparedStatement extends ParameterSetters {
    private final String sql;
    private final @Nullable Object[] values;
    private final boolean[] isSet;

    public SinterPreparedStatement(
            Connection connection, Session session, Consumer<SinterStatement> onClose, String sql) {
        super(connection, session, onClose);
        this.sql = sql;
        this.values = new Object[Markers.count(sql)];
        this.isSet = new boolean[values.length];
    }

    @Override
    Bound plain(@Nullable String other) throws SQLException {
        throw SqlErrors.invalidCall("A prepared statement runs only its own text. Use createStatement for another.");
    }

    @Override
    public void setObject(int index, @Nullable Object value) throws SQLException {
        checkOpen();
        SqlErrors.checkIndex("parameter", index, values.length);
        values[index - 1] = ParameterValues.of(value);
        isSet[index - 1] = true;
    }

    @Override
    public void clearParameters() throws SQLException {
        checkOpen();
        Arrays.fill(values, null);
        Arrays.fill(isSet, false);
    }

    /** Returns the index of the first parameter without a value, or 0. */
    private int firstUnset() {
        return IntStream.range(0, isSet.length)
                        .filter(i -> !isSet[i])
                        .findFirst()
                        .orElse(-1)
                + 1;
    }

    private Bound bound() throws SQLException {
        checkOpen();
        int unset = firstUnset();
        if (unset > 0) {
            throw SqlErrors.of(new SinterException(
                    UNBOUND_SQL_PARAMETER, "Parameter " + unset + " has no value. Set one, or call setNull."));
        }
        return new Bound(sql, Arrays.asList(values.clone()));
    }

    @Override
    public boolean execute() throws SQLException {
        return run(bound(), Execution.Expecting.EITHER);
    }

    @Override
    public ResultSet executeQuery() throws SQLException {
        return query(bound());
    }

    @Override
    public int executeUpdate() throws SQLException {
        return clamp(executeLargeUpdate());
    }

    @Override
    public long executeLargeUpdate() throws SQLException {
        return update(bound());
    }

    @Override
    public void addBatch() throws SQLException {
        enqueue(bound());
    }

    /** Takes null for each parameter that is not set, and returns null if the statement cannot be compiled so. */
    @Override
    public @Nullable ResultSetMetaData getMetaData() throws SQLException {
        checkOpen();
        StructType schema;
        try {
            schema = session().compile(sql, Arrays.asList(values)).schema();
        } catch (SQLException error) {
            if (firstUnset() == 0) {
                throw error;
            }
            return null;
        }
        return schema.size() == 0 ? null : new SinterResultSetMetaData(schema);
    }

    @Override
    public ParameterMetaData getParameterMetaData() throws SQLException {
        checkOpen();
        return new SinterParameterMetaData(values.length);
    }
}
