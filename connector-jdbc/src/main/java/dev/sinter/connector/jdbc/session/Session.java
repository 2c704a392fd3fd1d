package dev.sinter.connector.jdbc.session;

import dev.sinter.Query;
import dev.sinter.Result;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.connector.jdbc.error.SqlErrors;
import dev.sinter.connector.jdbc.error.Warnings;
import dev.sinter.connector.jdbc.value.Times;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One connection's share of a {@code Sinter}: its settings, its current database and whether it may change anything. */
public final class Session {
    /** A kind that a later release adds is taken to change something until it is listed here. */
    private static final Set<Query.Kind> READING = Set.of(
            Query.Kind.QUERY,
            Query.Kind.EXPLAIN,
            Query.Kind.DESCRIBE,
            Query.Kind.DESCRIBE_FUNCTION,
            Query.Kind.SHOW,
            Query.Kind.SHOW_TABLES,
            Query.Kind.SHOW_FUNCTIONS);

    private static final String SUBSTITUTES = "spark.sql.variable.substitute";

    private final Engines engines;
    private final Engines.Shared shared;
    private final String url;
    private final boolean alwaysReadOnly;
    private final Warnings warnings = new Warnings();
    private final Set<Execution> executions = new HashSet<>();
    private volatile Sinter sinter;
    private volatile boolean readOnly;
    private volatile boolean closed;

    private Session(Engines engines, ConnectionOptions options) throws SQLException {
        this.engines = engines;
        this.url = options.url();
        this.alwaysReadOnly = options.readOnly();
        this.shared = engines.acquire(options.engine());
        this.sinter = shared.sinter();
    }

    public static Session open(Engines engines, ConnectionOptions options) throws SQLException {
        Session session = new Session(engines, options);
        boolean opened = false;
        try {
            options.ignored().forEach(session.warnings::add);
            options.settings().forEach((key, value) -> session.sinter = session.sinter.with(key, value));
            String database = options.database();
            if (database != null) {
                session.sinter = using(session.sinter, database);
            }
            opened = true;
            return session;
        } catch (SinterException error) {
            throw SqlErrors.cannotConnect(error);
        } finally {
            if (!opened) {
                session.release();
            }
        }
    }

    /** Returns a name as an identifier. Run it only under {@link #verbatim}. */
    public static String quote(String name) {
        return "`" + name.replace("`", "``") + "`";
    }

    /** Variables are substituted even within quotes, so statements that hold a user's text run without that. */
    private static Sinter verbatim(Sinter sinter) {
        return sinter.with(SUBSTITUTES, "false");
    }

    private static Sinter using(Sinter sinter, String database) {
        return verbatim(sinter)
                .sql("USE " + quote(database))
                .successor()
                .with(SUBSTITUTES, sinter.setting(SUBSTITUTES));
    }

    /** Returns all the rows of one of the driver's own statements. */
    public List<Row> query(String sql, List<?> parameters) throws SQLException {
        return query(null, sql, parameters);
    }

    /** As {@link #query(String, List)}, with another database current unless that is null. */
    public List<Row> query(@Nullable String database, String sql, List<?> parameters) throws SQLException {
        checkOpen();
        try {
            return verbatim(database == null ? sinter : using(sinter, database))
                    .withParameters(parameters)
                    .sql(sql)
                    .execute()
                    .toList();
        } catch (SinterException error) {
            throw SqlErrors.of(error);
        }
    }

    /** Compiles one of the user's statements, which changes nothing yet. */
    public Query compile(String sql, List<?> parameters) throws SQLException {
        checkOpen();
        try {
            return sinter.withParameters(parameters).sql(sql);
        } catch (SinterException error) {
            throw SqlErrors.of(error);
        }
    }

    /** Starts a statement. Returns null for one that has no more to do than to change the settings. */
    @Nullable
    Result start(Query query) throws SQLException {
        boolean hasColumns = query.schema().size() > 0;
        if (query.kind() == Query.Kind.SET) {
            Result shown = hasColumns ? query.execute() : null;
            sinter = query.successor();
            return shown;
        }
        // A statement is compiled again if the catalog has changed, and EXECUTE IMMEDIATE may then be of another kind.
        // But its columns must stay, and what changes anything has none.
        if (isReadOnly() && !(READING.contains(query.kind()) && hasColumns)) {
            throw SqlErrors.readOnly();
        }
        return query.execute();
    }

    /** Returns an execution that has not started, and that ends with this session at the latest. */
    public synchronized Execution newExecution(int timeoutSeconds, long maxRows) throws SQLException {
        checkOpen();
        Execution execution = new Execution(this, new Deadline(shared.timer(), timeoutSeconds), maxRows);
        executions.add(execution);
        return execution;
    }

    synchronized void forget(Execution execution) {
        executions.remove(execution);
    }

    public String database() throws SQLException {
        return Objects.requireNonNull(
                query("SHOW CURRENT DATABASE", List.of()).get(0).getString(1));
    }

    public void use(String database) throws SQLException {
        checkOpen();
        try {
            sinter = using(sinter, database);
        } catch (SinterException error) {
            throw SqlErrors.of(error);
        }
    }

    public ZoneId zone() {
        return Times.zoneOf(sinter.setting("spark.sql.session.timeZone"));
    }

    public String url() {
        return url;
    }

    public Warnings warnings() {
        return warnings;
    }

    public boolean isReadOnly() {
        return alwaysReadOnly || readOnly;
    }

    public void setReadOnly(boolean wanted) {
        readOnly = wanted;
        if (alwaysReadOnly && !wanted) {
            // Pools call this on every new connection, so it must not throw.
            warnings.add("The connection stays read-only, as it was opened with readOnly=true.");
        }
    }

    public boolean isClosed() {
        return closed;
    }

    public void checkOpen() throws SQLException {
        if (closed) {
            throw SqlErrors.connectionClosed();
        }
    }

    /** Refuses all further work. Returns true the first time, and {@link #release} must follow then. */
    public synchronized boolean markClosed() {
        boolean wasOpen = !closed;
        closed = true;
        return wasOpen;
    }

    /** Cancels what is running, and gives up this session's share. */
    public void release() throws SQLException {
        List<Execution> running;
        synchronized (this) {
            running = List.copyOf(executions);
        }
        try {
            running.forEach(Execution::cancel);
        } finally {
            engines.release(shared);
        }
    }
}
