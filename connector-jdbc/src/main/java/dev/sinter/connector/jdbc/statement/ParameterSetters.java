package dev.sinter.connector.jdbc.statement;

import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;

import dev.sinter.SinterException;
import dev.sinter.connector.jdbc.error.SqlErrors;
import dev.sinter.connector.jdbc.session.Session;
import dev.sinter.connector.jdbc.value.Times;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.sql.Array;
import java.sql.Connection;
import java.sql.Date;
import java.sql.SQLException;
import java.sql.SQLType;
import java.sql.Timestamp;
import java.sql.Types;
import java.util.Calendar;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The setters for each class, which all come down to {@code setObject}. */
public abstract class ParameterSetters extends PreparedStatementRefusals {
    ParameterSetters(Connection connection, Session session, Consumer<SinterStatement> onClose) {
        super(connection, session, onClose);
    }

    @Override
    public void setBoolean(int index, boolean value) throws SQLException {
        setObject(index, value);
    }

    @Override
    public void setByte(int index, byte value) throws SQLException {
        setObject(index, value);
    }

    @Override
    public void setShort(int index, short value) throws SQLException {
        setObject(index, value);
    }

    @Override
    public void setInt(int index, int value) throws SQLException {
        setObject(index, value);
    }

    @Override
    public void setLong(int index, long value) throws SQLException {
        setObject(index, value);
    }

    @Override
    public void setFloat(int index, float value) throws SQLException {
        setObject(index, value);
    }

    @Override
    public void setDouble(int index, double value) throws SQLException {
        setObject(index, value);
    }

    @Override
    public void setBigDecimal(int index, @Nullable BigDecimal value) throws SQLException {
        setObject(index, value);
    }

    @Override
    public void setString(int index, @Nullable String value) throws SQLException {
        setObject(index, value);
    }

    @Override
    public void setNString(int index, @Nullable String value) throws SQLException {
        setObject(index, value);
    }

    @Override
    public void setDate(int index, @Nullable Date value) throws SQLException {
        setObject(index, value);
    }

    @Override
    public void setTimestamp(int index, @Nullable Timestamp value) throws SQLException {
        setObject(index, value);
    }

    @Override
    public void setArray(int index, @Nullable Array value) throws SQLException {
        setObject(index, value);
    }

    @Override
    public void setBytes(int index, byte @Nullable [] value) throws SQLException {
        setObject(index, value);
    }

    @Override
    public void setNull(int index, int type) throws SQLException {
        setObject(index, null);
    }

    @Override
    public void setNull(int index, int type, String typeName) throws SQLException {
        setObject(index, null);
    }

    @Override
    public void setDate(int index, @Nullable Date value, @Nullable Calendar calendar) throws SQLException {
        setObject(index, value == null ? null : Times.dayOf(value, calendar));
    }

    /** A timestamp is bound as the instant that it is, which no calendar changes. */
    @Override
    public void setTimestamp(int index, @Nullable Timestamp value, @Nullable Calendar calendar) throws SQLException {
        setObject(index, value);
    }

    @Override
    public void setObject(int index, @Nullable Object value, int type) throws SQLException {
        setObject(index, ParameterValues.of(value, type, session().zone()));
    }

    @Override
    public void setObject(int index, @Nullable Object value, int type, int scale) throws SQLException {
        Object converted = ParameterValues.of(value, type, session().zone());
        boolean hasScale = type == Types.DECIMAL || type == Types.NUMERIC;
        setObject(
                index,
                hasScale && converted instanceof BigDecimal number
                        ? number.setScale(scale, RoundingMode.HALF_UP)
                        : converted);
    }

    @Override
    public void setObject(int index, @Nullable Object value, SQLType type) throws SQLException {
        setObject(index, value, type.getVendorTypeNumber());
    }

    @Override
    public void setObject(int index, @Nullable Object value, SQLType type, int scale) throws SQLException {
        setObject(index, value, type.getVendorTypeNumber(), scale);
    }

    @Override
    public void setBinaryStream(int index, @Nullable InputStream stream) throws SQLException {
        setBinaryStream(index, stream, Long.MAX_VALUE);
    }

    @Override
    public void setBinaryStream(int index, @Nullable InputStream stream, int length) throws SQLException {
        setBinaryStream(index, stream, (long) length);
    }

    @Override
    public void setBinaryStream(int index, @Nullable InputStream stream, long length) throws SQLException {
        SqlErrors.checkNotNegative("length", length);
        try {
            setObject(index, stream == null ? null : stream.readNBytes(clamp(length)));
        } catch (IOException e) {
            throw unreadable(index, e);
        }
    }

    @Override
    public void setCharacterStream(int index, @Nullable Reader reader) throws SQLException {
        setCharacterStream(index, reader, Long.MAX_VALUE);
    }

    @Override
    public void setCharacterStream(int index, @Nullable Reader reader, int length) throws SQLException {
        setCharacterStream(index, reader, (long) length);
    }

    @Override
    public void setCharacterStream(int index, @Nullable Reader reader, long length) throws SQLException {
        SqlErrors.checkNotNegative("length", length);
        try {
            setObject(index, reader == null ? null : read(reader, length));
        } catch (IOException e) {
            throw unreadable(index, e);
        }
    }

    private static String read(Reader reader, long length) throws IOException {
        StringBuilder text = new StringBuilder();
        char[] buffer = new char[4096];
        int count = 0;
        while (count >= 0 && text.length() < length) {
            count = reader.read(buffer, 0, (int) Math.min(buffer.length, length - text.length()));
            text.append(buffer, 0, Math.max(count, 0));
        }
        return text.toString();
    }

    private static SQLException unreadable(int index, IOException cause) {
        return SqlErrors.of(new SinterException(
                INVALID_PARAMETER_VALUE, "The stream of parameter " + index + " failed: " + cause, cause));
    }
}
