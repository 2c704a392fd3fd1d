package dev.sinter.connector.jdbc.connection;

import static dev.sinter.ErrorCondition.CATALOG_NOT_FOUND;

import dev.sinter.connector.jdbc.error.SqlErrors;
import dev.sinter.connector.jdbc.metadata.Catalog;
import dev.sinter.connector.jdbc.metadata.SinterDatabaseMetaData;
import dev.sinter.connector.jdbc.result.JdbcValues;
import dev.sinter.connector.jdbc.session.Session;
import dev.sinter.connector.jdbc.statement.ParameterValues;
import dev.sinter.connector.jdbc.statement.SinterPreparedStatement;
import dev.sinter.connector.jdbc.statement.SinterStatement;
import java.sql.Array;
import java.sql.DatabaseMetaData;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLClientInfoException;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.sql.Struct;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/** A session and its open statements. There are no transactions, and what would need one is refused. */
public final class SinterConnection extends ConnectionRefusals {
    private final Session session;
    private final Set<SinterStatement> statements = ConcurrentHashMap.newKeySet();

    public SinterConnection(Session session) {
        this.session = session;
    }

    @Override
    public Statement createStatement() throws SQLException {
        session.checkOpen();
        return track(new SinterStatement(this, session, statements::remove));
    }

    @Override
    public Statement createStatement(int type, int concurrency) throws SQLException {
        return createStatement(type, concurrency, getHoldability());
    }

    @Override
    public Statement createStatement(int type, int concurrency, int holdability) throws SQLException {
        checkCursor(type, concurrency, holdability);
        return createStatement();
    }

    @Override
    public PreparedStatement prepareStatement(@Nullable String sql) throws SQLException {
        session.checkOpen();
        if (sql == null) {
            throw SqlErrors.invalidArgument("The statement is null.");
        }
        return track(new SinterPreparedStatement(this, session, statements::remove, sql));
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int generatedKeys) throws SQLException {
        SinterStatement.checkNoKeys(generatedKeys);
        return prepareStatement(sql);
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int type, int concurrency) throws SQLException {
        return prepareStatement(sql, type, concurrency, getHoldability());
    }

    @Override
    public PreparedStatement prepareStatement(String sql, int type, int concurrency, int holdability)
            throws SQLException {
        checkCursor(type, concurrency, holdability);
        return prepareStatement(sql);
    }

    private <S extends SinterStatement> S track(S statement) {
        statements.add(statement);
        return statement;
    }

    private void checkCursor(int type, int concurrency, int holdability) throws SQLException {
        setHoldability(holdability);
        if (type != ResultSet.TYPE_FORWARD_ONLY || concurrency != ResultSet.CONCUR_READ_ONLY) {
            throw SqlErrors.unsupported("result sets that scroll or update");
        }
    }

    @Override
    public Array createArrayOf(String elementType, Object[] elements) throws SQLException {
        return ParameterValues.array(session, elementType, elements);
    }

    @Override
    public Struct createStruct(String type, Object[] fields) throws SQLException {
        return ParameterValues.struct(session, type, fields);
    }

    @Override
    public String getSchema() throws SQLException {
        return session.database();
    }

    @Override
    public void setSchema(@Nullable String schema) throws SQLException {
        session.use(schema == null ? "default" : schema);
    }

    @Override
    public String getCatalog() throws SQLException {
        session.checkOpen();
        return Catalog.NAME;
    }

    @Override
    public void setCatalog(@Nullable String catalog) throws SQLException {
        session.checkOpen();
        if (!Catalog.isNamedBy(catalog)) {
            throw SqlErrors.raise(
                    "3D000",
                    CATALOG_NOT_FOUND,
                    "There is no catalog `" + catalog + "`, only " + Catalog.NAME
                            + ". Choose a database with setSchema.");
        }
    }

    @Override
    public DatabaseMetaData getMetaData() throws SQLException {
        session.checkOpen();
        return new SinterDatabaseMetaData(this, session);
    }

    @Override
    public String nativeSQL(String sql) throws SQLException {
        session.checkOpen();
        return sql;
    }

    @Override
    public boolean isReadOnly() throws SQLException {
        session.checkOpen();
        return session.isReadOnly();
    }

    @Override
    public void setReadOnly(boolean readOnly) throws SQLException {
        session.checkOpen();
        session.setReadOnly(readOnly);
    }

    @Override
    public boolean getAutoCommit() throws SQLException {
        session.checkOpen();
        return true;
    }

    @Override
    public void setAutoCommit(boolean autoCommit) throws SQLException {
        session.checkOpen();
        if (!autoCommit) {
            throw SqlErrors.unsupported("transactions, so auto-commit stays on");
        }
    }

    @Override
    public void commit() throws SQLException {
        session.checkOpen();
        throw SqlErrors.noTransaction("commit");
    }

    @Override
    public void rollback() throws SQLException {
        session.checkOpen();
        throw SqlErrors.noTransaction("roll back");
    }

    @Override
    public int getTransactionIsolation() throws SQLException {
        session.checkOpen();
        return TRANSACTION_NONE;
    }

    @Override
    public void setTransactionIsolation(int level) throws SQLException {
        session.checkOpen();
        if (level != TRANSACTION_NONE) {
            throw SqlErrors.unsupported("transactions, so there is no isolation level");
        }
    }

    @Override
    public int getHoldability() throws SQLException {
        session.checkOpen();
        return ResultSet.HOLD_CURSORS_OVER_COMMIT;
    }

    @Override
    public void setHoldability(int holdability) throws SQLException {
        session.checkOpen();
        if (holdability != ResultSet.HOLD_CURSORS_OVER_COMMIT) {
            throw SqlErrors.unsupported("closing result sets at a commit");
        }
    }

    @Override
    public @Nullable SQLWarning getWarnings() throws SQLException {
        session.checkOpen();
        return session.warnings().first();
    }

    @Override
    public void clearWarnings() throws SQLException {
        session.checkOpen();
        session.warnings().clear();
    }

    @Override
    public Map<String, Class<?>> getTypeMap() throws SQLException {
        session.checkOpen();
        return new HashMap<>();
    }

    @Override
    public void setTypeMap(Map<String, Class<?>> types) throws SQLException {
        session.checkOpen();
        JdbcValues.checkNoTypeMap(types);
    }

    @Override
    public int getNetworkTimeout() throws SQLException {
        session.checkOpen();
        return 0;
    }

    @Override
    public void setNetworkTimeout(Executor executor, int milliseconds) throws SQLException {
        session.checkOpen();
        // There is no network to wait for, so any limit is kept to.
        SqlErrors.checkNotNegative("timeout", milliseconds);
    }

    @Override
    public @Nullable String getClientInfo(String name) throws SQLException {
        session.checkOpen();
        return null;
    }

    @Override
    public Properties getClientInfo() throws SQLException {
        session.checkOpen();
        return new Properties();
    }

    @Override
    public void setClientInfo(String name, @Nullable String value) throws SQLClientInfoException {
        if (session.isClosed()) {
            SQLException closed = SqlErrors.connectionClosed();
            throw new SQLClientInfoException(closed.getMessage(), closed.getSQLState(), Map.of(), closed);
        }
        session.warnings().add("Sinter keeps no client information, and has dropped " + name + ".");
    }

    @Override
    public void setClientInfo(Properties properties) throws SQLClientInfoException {
        for (String name : properties.stringPropertyNames()) {
            setClientInfo(name, properties.getProperty(name));
        }
    }

    @Override
    public boolean isValid(int seconds) throws SQLException {
        SqlErrors.checkNotNegative("timeout", seconds);
        return !session.isClosed();
    }

    @Override
    public boolean isClosed() {
        return session.isClosed();
    }

    @Override
    public void close() throws SQLException {
        if (session.markClosed()) {
            release();
        }
    }

    @Override
    public void abort(@Nullable Executor executor) throws SQLException {
        if (executor == null) {
            throw SqlErrors.invalidArgument("The executor is null.");
        }
        if (!session.markClosed()) {
            return;
        }
        try {
            executor.execute(() -> {
                try {
                    release();
                } catch (SQLException error) {
                    throw new IllegalStateException("The aborted connection could not release its files.", error);
                }
            });
        } catch (RejectedExecutionException shutDown) {
            release();
        }
    }

    private void release() throws SQLException {
        try {
            statements.forEach(SinterStatement::close);
        } finally {
            session.release();
        }
    }
}
