package dev.sinter.connector.jdbc.statement;

import dev.sinter.connector.jdbc.error.SqlErrors;
import dev.sinter.connector.jdbc.session.Session;
import java.io.InputStream;
import java.io.Reader;
import java.net.URL;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Connection;
import java.sql.NClob;
import java.sql.PreparedStatement;
import java.sql.Ref;
import java.sql.RowId;
import java.sql.SQLException;
import java.sql.SQLXML;
import java.sql.Time;
import java.util.Calendar;
import java.util.function.Consumer;

/** The methods of a prepared statement that are not supported. */
public abstract class PreparedStatementRefusals extends SinterStatement implements PreparedStatement {
    PreparedStatementRefusals(Connection connection, Session session, Consumer<SinterStatement> onClose) {
        super(connection, session, onClose);
    }

    @Override
    public void setTime(int index, Time value) throws SQLException {
        throw SqlErrors.unsupported("setTime");
    }

    @Override
    public void setAsciiStream(int index, InputStream value, int length) throws SQLException {
        throw SqlErrors.unsupported("setAsciiStream");
    }

    @Deprecated
    @Override
    public void setUnicodeStream(int index, InputStream value, int length) throws SQLException {
        throw SqlErrors.unsupported("setUnicodeStream");
    }

    @Override
    public void setRef(int index, Ref value) throws SQLException {
        throw SqlErrors.unsupported("setRef");
    }

    @Override
    public void setBlob(int index, Blob value) throws SQLException {
        throw SqlErrors.unsupported("setBlob");
    }

    @Override
    public void setClob(int index, Clob value) throws SQLException {
        throw SqlErrors.unsupported("setClob");
    }

    @Override
    public void setTime(int index, Time value, Calendar calendar) throws SQLException {
        throw SqlErrors.unsupported("setTime");
    }

    @Override
    public void setURL(int index, URL value) throws SQLException {
        throw SqlErrors.unsupported("setURL");
    }

    @Override
    public void setRowId(int index, RowId value) throws SQLException {
        throw SqlErrors.unsupported("setRowId");
    }

    @Override
    public void setNCharacterStream(int index, Reader value, long length) throws SQLException {
        throw SqlErrors.unsupported("setNCharacterStream");
    }

    @Override
    public void setNClob(int index, NClob value) throws SQLException {
        throw SqlErrors.unsupported("setNClob");
    }

    @Override
    public void setClob(int index, Reader value, long length) throws SQLException {
        throw SqlErrors.unsupported("setClob");
    }

    @Override
    public void setBlob(int index, InputStream value, long length) throws SQLException {
        throw SqlErrors.unsupported("setBlob");
    }

    @Override
    public void setNClob(int index, Reader value, long length) throws SQLException {
        throw SqlErrors.unsupported("setNClob");
    }

    @Override
    public void setSQLXML(int index, SQLXML value) throws SQLException {
        throw SqlErrors.unsupported("setSQLXML");
    }

    @Override
    public void setAsciiStream(int index, InputStream value, long length) throws SQLException {
        throw SqlErrors.unsupported("setAsciiStream");
    }

    @Override
    public void setAsciiStream(int index, InputStream value) throws SQLException {
        throw SqlErrors.unsupported("setAsciiStream");
    }

    @Override
    public void setNCharacterStream(int index, Reader value) throws SQLException {
        throw SqlErrors.unsupported("setNCharacterStream");
    }

    @Override
    public void setClob(int index, Reader value) throws SQLException {
        throw SqlErrors.unsupported("setClob");
    }

    @Override
    public void setBlob(int index, InputStream value) throws SQLException {
        throw SqlErrors.unsupported("setBlob");
    }

    @Override
    public void setNClob(int index, Reader value) throws SQLException {
        throw SqlErrors.unsupported("setNClob");
    }
}
