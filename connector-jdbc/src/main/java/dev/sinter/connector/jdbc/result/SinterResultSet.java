package dev.sinter.connector.jdbc.result;

import static dev.sinter.ErrorCondition.UNRESOLVED_COLUMN;

import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.connector.jdbc.error.SqlErrors;
import dev.sinter.connector.jdbc.value.Conversions;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.sql.Struct;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads a cursor once, forwards. One thread reads it, and any may close it. */
public final class SinterResultSet extends ResultSetGetters {
    private final StructType schema;
    private final Cursor cursor;
    private final ZoneId zone;
    private final @Nullable Statement statement;
    private final Consumer<SinterResultSet> onClose;
    private final AtomicBoolean closed = new AtomicBoolean();
    private long rowNumber;
    private boolean ended;
    private boolean wasNull;

    public SinterResultSet(
            StructType schema,
            Cursor cursor,
            ZoneId zone,
            @Nullable Statement statement,
            Consumer<SinterResultSet> onClose) {
        this.schema = schema;
        this.cursor = cursor;
        this.zone = zone;
        this.statement = statement;
        this.onClose = onClose;
    }

    /** Returns a result set of rows that no statement gave. */
    public static ResultSet of(StructType schema, List<? extends List<?>> rows, ZoneId zone) {
        return new SinterResultSet(schema, new ListCursor(rows), zone, null, closed -> {});
    }

    @Override
    public boolean next() throws SQLException {
        checkOpen();
        // If the run fails, the previous row must not stay current.
        ended = true;
        if (cursor.hasNext()) {
            cursor.next();
            rowNumber++;
            ended = false;
        }
        return !ended;
    }

    @Override
    public @Nullable Object getObject(int column) throws SQLException {
        return JdbcValues.of(plain(column), schema.field(column - 1).type(), zone);
    }

    @Override
    <T> @Nullable T read(int column, Class<T> type, @Nullable Calendar calendar) throws SQLException {
        Object value = plain(column);
        if (value == null) {
            return null;
        }
        if (type == Object.class || type == Array.class || type == Struct.class) {
            Object wrapped = JdbcValues.of(value, schema.field(column - 1).type(), zone);
            if (type.isInstance(wrapped)) {
                return type.cast(wrapped);
            }
        }
        if (type.isArray() && value instanceof List && getObject(column) instanceof Array array) {
            Object elements = array.getArray();
            if (type.isInstance(elements)) {
                return type.cast(elements);
            }
        }
        if (value instanceof Row struct && (type.isRecord() || type == Map.class)) {
            try {
                return type.cast(type.isRecord() ? struct.toRecord(type.asSubclass(Record.class)) : struct.toMap());
            } catch (SinterException error) {
                throw SqlErrors.of(error);
            }
        }
        return Conversions.convert(value, type, zone, calendar);
    }

    private @Nullable Object plain(int column) throws SQLException {
        checkOpen();
        if (!isOnRow()) {
            throw SqlErrors.raise(
                    "24000",
                    "NO_CURRENT_ROW",
                    "There is no current row. Read one only after next() has returned true.");
        }
        SqlErrors.checkIndex("column", column, schema.size());
        Object value = cursor.get(column - 1);
        wasNull = value == null;
        return value;
    }

    private boolean isOnRow() {
        return rowNumber > 0 && !ended;
    }

    @Override
    public boolean wasNull() throws SQLException {
        checkOpen();
        return wasNull;
    }

    @Override
    public int findColumn(String label) throws SQLException {
        checkOpen();
        List<Integer> indexes = schema.indexesOf(label);
        if (indexes.isEmpty()) {
            List<String> names = schema.fields().stream().map(StructField::name).toList();
            throw SqlErrors.raise(
                    "42703", UNRESOLVED_COLUMN, "There is no column `" + label + "` among " + names + ".");
        }
        return indexes.get(0) + 1;
    }

    @Override
    public ResultSetMetaData getMetaData() throws SQLException {
        checkOpen();
        return new SinterResultSetMetaData(schema);
    }

    @Override
    public @Nullable Statement getStatement() throws SQLException {
        checkOpen();
        return statement;
    }

    @Override
    public int getRow() throws SQLException {
        checkOpen();
        return isOnRow() ? (int) Math.min(rowNumber, Integer.MAX_VALUE) : 0;
    }

    @Override
    public boolean isBeforeFirst() throws SQLException {
        checkOpen();
        return rowNumber == 0 && cursor.hasNext();
    }

    @Override
    public boolean isFirst() throws SQLException {
        checkOpen();
        return rowNumber == 1 && !ended;
    }

    @Override
    public boolean isLast() throws SQLException {
        checkOpen();
        return isOnRow() && !cursor.hasNext();
    }

    @Override
    public boolean isAfterLast() throws SQLException {
        checkOpen();
        return rowNumber > 0 && ended;
    }

    @Override
    public int getType() throws SQLException {
        checkOpen();
        return TYPE_FORWARD_ONLY;
    }

    @Override
    public int getConcurrency() throws SQLException {
        checkOpen();
        return CONCUR_READ_ONLY;
    }

    @Override
    public int getHoldability() throws SQLException {
        checkOpen();
        return HOLD_CURSORS_OVER_COMMIT;
    }

    @Override
    public boolean rowInserted() throws SQLException {
        checkOpen();
        return false;
    }

    @Override
    public boolean rowUpdated() throws SQLException {
        checkOpen();
        return false;
    }

    @Override
    public boolean rowDeleted() throws SQLException {
        checkOpen();
        return false;
    }

    @Override
    public @Nullable SQLWarning getWarnings() throws SQLException {
        checkOpen();
        return null;
    }

    @Override
    public void clearWarnings() throws SQLException {
        checkOpen();
    }

    @Override
    public boolean isClosed() {
        return closed.get();
    }

    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) {
            cursor.close();
            onClose.accept(this);
        }
    }

    @Override
    protected void checkOpen() throws SQLException {
        if (closed.get()) {
            throw SqlErrors.invalidCall("The result set is closed.");
        }
    }
}
