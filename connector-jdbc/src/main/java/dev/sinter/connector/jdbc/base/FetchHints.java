package dev.sinter.connector.jdbc.base;

import dev.sinter.connector.jdbc.error.SqlErrors;
import java.sql.ResultSet;
import java.sql.SQLException;

/** The fetch size and direction, which statements and result sets both have. */
public abstract class FetchHints extends SelfWrapper {
    private int fetchSize;

    protected FetchHints() {}

    protected abstract void checkOpen() throws SQLException;

    public final int getFetchSize() throws SQLException {
        checkOpen();
        return fetchSize;
    }

    /** The size has no effect: the engine hands rows over in pages of its own size. */
    public final void setFetchSize(int rows) throws SQLException {
        checkOpen();
        SqlErrors.checkNotNegative("fetch size", rows);
        fetchSize = rows;
    }

    public final int getFetchDirection() throws SQLException {
        checkOpen();
        return ResultSet.FETCH_FORWARD;
    }

    public final void setFetchDirection(int direction) throws SQLException {
        checkOpen();
        if (direction != ResultSet.FETCH_FORWARD) {
            throw SqlErrors.unsupported("reading backwards");
        }
    }
}
