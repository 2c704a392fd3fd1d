package dev.sinter.connector.jdbc.result;

import dev.sinter.connector.jdbc.base.FetchHints;
import dev.sinter.connector.jdbc.error.SqlErrors;
import java.io.InputStream;
import java.io.Reader;
import java.math.BigDecimal;
import java.net.URL;
import java.sql.Array;
import java.sql.Blob;
import java.sql.Clob;
import java.sql.Date;
import java.sql.NClob;
import java.sql.Ref;
import java.sql.ResultSet;
import java.sql.RowId;
import java.sql.SQLException;
import java.sql.SQLXML;
import java.sql.Time;
import java.sql.Timestamp;

/** The methods of a result set that are not supported. */
public abstract class ResultSetRefusals extends FetchHints implements ResultSet {
    ResultSetRefusals() {}

    @Deprecated
    @Override
    public BigDecimal getBigDecimal(int column, int scale) throws SQLException {
        throw SqlErrors.unsupported("getBigDecimal");
    }

    @Deprecated
    @Override
    public InputStream getUnicodeStream(int column) throws SQLException {
        throw SqlErrors.unsupported("getUnicodeStream");
    }

    @Deprecated
    @Override
    public BigDecimal getBigDecimal(String label, int scale) throws SQLException {
        throw SqlErrors.unsupported("getBigDecimal");
    }

    @Deprecated
    @Override
    public InputStream getUnicodeStream(String label) throws SQLException {
        throw SqlErrors.unsupported("getUnicodeStream");
    }

    @Override
    public String getCursorName() throws SQLException {
        throw SqlErrors.unsupported("getCursorName");
    }

    @Override
    public void beforeFirst() throws SQLException {
        throw SqlErrors.unsupported("scrolling");
    }

    @Override
    public void afterLast() throws SQLException {
        throw SqlErrors.unsupported("scrolling");
    }

    @Override
    public boolean first() throws SQLException {
        throw SqlErrors.unsupported("scrolling");
    }

    @Override
    public boolean last() throws SQLException {
        throw SqlErrors.unsupported("scrolling");
    }

    @Override
    public boolean absolute(int rows) throws SQLException {
        throw SqlErrors.unsupported("scrolling");
    }

    @Override
    public boolean relative(int rows) throws SQLException {
        throw SqlErrors.unsupported("scrolling");
    }

    @Override
    public boolean previous() throws SQLException {
        throw SqlErrors.unsupported("scrolling");
    }

    @Override
    public void updateNull(int column) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBoolean(int column, boolean value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateByte(int column, byte value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateShort(int column, short value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateInt(int column, int value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateLong(int column, long value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateFloat(int column, float value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateDouble(int column, double value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBigDecimal(int column, BigDecimal value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateString(int column, String value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBytes(int column, byte[] value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateDate(int column, Date value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateTime(int column, Time value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateTimestamp(int column, Timestamp value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateAsciiStream(int column, InputStream value, int length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBinaryStream(int column, InputStream value, int length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateCharacterStream(int column, Reader value, int length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateObject(int column, Object value, int scale) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateObject(int column, Object value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateNull(String label) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBoolean(String label, boolean value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateByte(String label, byte value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateShort(String label, short value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateInt(String label, int value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateLong(String label, long value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateFloat(String label, float value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateDouble(String label, double value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBigDecimal(String label, BigDecimal value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateString(String label, String value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBytes(String label, byte[] value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateDate(String label, Date value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateTime(String label, Time value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateTimestamp(String label, Timestamp value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateAsciiStream(String label, InputStream value, int length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBinaryStream(String label, InputStream value, int length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateCharacterStream(String label, Reader value, int length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateObject(String label, Object value, int scale) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateObject(String label, Object value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void insertRow() throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateRow() throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void deleteRow() throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void refreshRow() throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void cancelRowUpdates() throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void moveToInsertRow() throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void moveToCurrentRow() throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public Ref getRef(int column) throws SQLException {
        throw SqlErrors.unsupported("getRef");
    }

    @Override
    public Blob getBlob(int column) throws SQLException {
        throw SqlErrors.unsupported("getBlob");
    }

    @Override
    public Clob getClob(int column) throws SQLException {
        throw SqlErrors.unsupported("getClob");
    }

    @Override
    public Ref getRef(String label) throws SQLException {
        throw SqlErrors.unsupported("getRef");
    }

    @Override
    public Blob getBlob(String label) throws SQLException {
        throw SqlErrors.unsupported("getBlob");
    }

    @Override
    public Clob getClob(String label) throws SQLException {
        throw SqlErrors.unsupported("getClob");
    }

    @Override
    public URL getURL(int column) throws SQLException {
        throw SqlErrors.unsupported("getURL");
    }

    @Override
    public URL getURL(String label) throws SQLException {
        throw SqlErrors.unsupported("getURL");
    }

    @Override
    public void updateRef(int column, Ref value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateRef(String label, Ref value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBlob(int column, Blob value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBlob(String label, Blob value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateClob(int column, Clob value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateClob(String label, Clob value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateArray(int column, Array value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateArray(String label, Array value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public RowId getRowId(int column) throws SQLException {
        throw SqlErrors.unsupported("getRowId");
    }

    @Override
    public RowId getRowId(String label) throws SQLException {
        throw SqlErrors.unsupported("getRowId");
    }

    @Override
    public void updateRowId(int column, RowId value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateRowId(String label, RowId value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateNString(int column, String value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateNString(String label, String value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateNClob(int column, NClob value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateNClob(String label, NClob value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public NClob getNClob(int column) throws SQLException {
        throw SqlErrors.unsupported("getNClob");
    }

    @Override
    public NClob getNClob(String label) throws SQLException {
        throw SqlErrors.unsupported("getNClob");
    }

    @Override
    public SQLXML getSQLXML(int column) throws SQLException {
        throw SqlErrors.unsupported("getSQLXML");
    }

    @Override
    public SQLXML getSQLXML(String label) throws SQLException {
        throw SqlErrors.unsupported("getSQLXML");
    }

    @Override
    public void updateSQLXML(int column, SQLXML value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateSQLXML(String label, SQLXML value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateNCharacterStream(int column, Reader value, long length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateNCharacterStream(String label, Reader value, long length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateAsciiStream(int column, InputStream value, long length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBinaryStream(int column, InputStream value, long length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateCharacterStream(int column, Reader value, long length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateAsciiStream(String label, InputStream value, long length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBinaryStream(String label, InputStream value, long length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateCharacterStream(String label, Reader value, long length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBlob(int column, InputStream value, long length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBlob(String label, InputStream value, long length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateClob(int column, Reader value, long length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateClob(String label, Reader value, long length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateNClob(int column, Reader value, long length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateNClob(String label, Reader value, long length) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateNCharacterStream(int column, Reader value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateNCharacterStream(String label, Reader value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateAsciiStream(int column, InputStream value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBinaryStream(int column, InputStream value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateCharacterStream(int column, Reader value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateAsciiStream(String label, InputStream value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBinaryStream(String label, InputStream value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateCharacterStream(String label, Reader value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBlob(int column, InputStream value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateBlob(String label, InputStream value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateClob(int column, Reader value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateClob(String label, Reader value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateNClob(int column, Reader value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }

    @Override
    public void updateNClob(String label, Reader value) throws SQLException {
        throw SqlErrors.unsupported("changing a result set");
    }
}
