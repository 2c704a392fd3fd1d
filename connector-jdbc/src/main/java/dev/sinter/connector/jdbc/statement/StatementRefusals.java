package dev.sinter.connector.jdbc.statement;

import dev.sinter.connector.jdbc.base.FetchHints;
import dev.sinter.connector.jdbc.error.SqlErrors;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** The methods of a statement that are not supported. */
public abstract class StatementRefusals extends FetchHints implements Statement {
    StatementRefusals() {}

    @Override
    public void setCursorName(String name) throws SQLException {
        throw SqlErrors.unsupported("named cursors");
    }

    @Override
    public ResultSet getGeneratedKeys() throws SQLException {
        throw SqlErrors.unsupported("generated keys");
    }

    @Override
    public int executeUpdate(String sql, int[] keyColumns) throws SQLException {
        throw SqlErrors.unsupported("generated keys");
    }

    @Override
    public int executeUpdate(String sql, String[] keyColumns) throws SQLException {
        throw SqlErrors.unsupported("generated keys");
    }

    @Override
    public boolean execute(String sql, int[] keyColumns) throws SQLException {
        throw SqlErrors.unsupported("generated keys");
    }

    @Override
    public boolean execute(String sql, String[] keyColumns) throws SQLException {
        throw SqlErrors.unsupported("generated keys");
    }

    @Override
    public long executeLargeUpdate(String sql, int[] keyColumns) throws SQLException {
        throw SqlErrors.unsupported("generated keys");
    }

    @Override
    public long executeLargeUpdate(String sql, String[] keyColumns) throws SQLException {
        throw SqlErrors.unsupported("generated keys");
    }
}
