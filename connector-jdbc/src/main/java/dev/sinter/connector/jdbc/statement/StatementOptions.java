package dev.sinter.connector.jdbc.statement;

import dev.sinter.connector.jdbc.error.SqlErrors;
import dev.sinter.connector.jdbc.session.Session;
import java.sql.ResultSet;
import java.sql.SQLException;

/** What a statement remembers from one execution to the next. */
public abstract class StatementOptions extends StatementRefusals {
    private long maxRows;
    private int timeoutSeconds;
    private boolean poolable;
    private boolean closesOnCompletion;

    StatementOptions() {}

    final boolean closesOnCompletion() {
        return closesOnCompletion;
    }

    @Override
    public int getMaxRows() throws SQLException {
        return clamp(getLargeMaxRows());
    }

    @Override
    public void setMaxRows(int rows) throws SQLException {
        setLargeMaxRows(rows);
    }

    @Override
    public long getLargeMaxRows() throws SQLException {
        checkOpen();
        return maxRows;
    }

    @Override
    public void setLargeMaxRows(long rows) throws SQLException {
        checkOpen();
        SqlErrors.checkNotNegative("number of rows", rows);
        maxRows = rows;
    }

    @Override
    public int getQueryTimeout() throws SQLException {
        checkOpen();
        return timeoutSeconds;
    }

    @Override
    public void setQueryTimeout(int seconds) throws SQLException {
        checkOpen();
        SqlErrors.checkNotNegative("timeout", seconds);
        timeoutSeconds = seconds;
    }

    @Override
    public int getMaxFieldSize() throws SQLException {
        checkOpen();
        return 0;
    }

    @Override
    public void setMaxFieldSize(int bytes) throws SQLException {
        checkOpen();
        SqlErrors.checkNotNegative("field size", bytes);
        if (bytes > 0) {
            throw SqlErrors.unsupported("cutting values short");
        }
    }

    @Override
    public void setEscapeProcessing(boolean enabled) throws SQLException {
        checkOpen();
        // Tools turn this on as a matter of course. An escape that they then use is a syntax error.
    }

    @Override
    public boolean isPoolable() throws SQLException {
        checkOpen();
        return poolable;
    }

    @Override
    public void setPoolable(boolean wanted) throws SQLException {
        checkOpen();
        poolable = wanted;
    }

    @Override
    public boolean isCloseOnCompletion() throws SQLException {
        checkOpen();
        return closesOnCompletion;
    }

    @Override
    public void closeOnCompletion() throws SQLException {
        checkOpen();
        closesOnCompletion = true;
    }

    @Override
    public int getResultSetType() throws SQLException {
        checkOpen();
        return ResultSet.TYPE_FORWARD_ONLY;
    }

    @Override
    public int getResultSetConcurrency() throws SQLException {
        checkOpen();
        return ResultSet.CONCUR_READ_ONLY;
    }

    @Override
    public int getResultSetHoldability() throws SQLException {
        checkOpen();
        return ResultSet.HOLD_CURSORS_OVER_COMMIT;
    }

    /** The standard's way of quoting would leave a backslash to escape the closing quote. */
    @Override
    public String enquoteLiteral(String text) {
        // The dollar is escaped so that no variable is substituted.
        return "'" + text.replace("\\", "\\\\").replace("'", "\\'").replace("${", "\\u0024{") + "'";
    }

    @Override
    public String enquoteNCharLiteral(String text) {
        return enquoteLiteral(text);
    }

    /** The standard's double quotes would make a string. */
    @Override
    public String enquoteIdentifier(String name, boolean alwaysQuote) throws SQLException {
        if (name.isEmpty() || name.contains("${")) {
            throw SqlErrors.invalidArgument("'" + name + "' is empty or names a variable, which no quotes protect.");
        }
        if (name.matches("`(?:[^`]|``)++`") || (!alwaysQuote && isSimpleIdentifier(name))) {
            return name;
        }
        return Session.quote(name);
    }

    static int clamp(long count) {
        return (int) Math.min(count, Integer.MAX_VALUE);
    }
}
