package dev.sinter.connector.jdbc;

import dev.sinter.connector.jdbc.connection.SinterConnection;
import dev.sinter.connector.jdbc.error.SqlErrors;
import dev.sinter.connector.jdbc.metadata.Version;
import dev.sinter.connector.jdbc.session.ConnectionOptions;
import dev.sinter.connector.jdbc.session.Engines;
import dev.sinter.connector.jdbc.session.Session;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.util.Properties;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Runs Spark SQL in this process, for URLs of the form {@code jdbc:sinter:[warehouse folder][?key=value&...]}.
 *
 * <pre>{@code
 * try (Connection connection = DriverManager.getConnection("jdbc:sinter:?table.orders=/data/orders");
 *         Statement statement = connection.createStatement();
 *         ResultSet rows = statement.executeQuery("SELECT count(*) FROM orders")) {
 *     rows.next();
 * }
 * }</pre>
 *
 * <p>The open connections to one URL share their tables. Each has its own settings and current database.
 */
public final class SinterDriver implements Driver {
    private static final SinterDriver REGISTERED = new SinterDriver(new Engines());

    static {
        try {
            DriverManager.registerDriver(REGISTERED);
        } catch (SQLException e) {
            throw new ExceptionInInitializerError(e);
        }
    }

    private final Engines engines;

    /** Creates a driver whose connections share their tables with those that {@link DriverManager} gives. */
    public SinterDriver() {
        this(REGISTERED.engines);
    }

    private SinterDriver(Engines engines) {
        this.engines = engines;
    }

    @Override
    public @Nullable Connection connect(String url, @Nullable Properties properties) throws SQLException {
        return acceptsURL(url)
                ? new SinterConnection(Session.open(engines, ConnectionOptions.parse(url, properties)))
                : null;
    }

    @Override
    public boolean acceptsURL(@Nullable String url) throws SQLException {
        if (url == null) {
            throw SqlErrors.invalidArgument("The URL is null.");
        }
        return url.startsWith(ConnectionOptions.PREFIX);
    }

    @Override
    public DriverPropertyInfo[] getPropertyInfo(String url, @Nullable Properties properties) throws SQLException {
        return acceptsURL(url) ? ConnectionOptions.parse(url, properties).describe() : new DriverPropertyInfo[0];
    }

    @Override
    public int getMajorVersion() {
        return Version.CURRENT.major();
    }

    @Override
    public int getMinorVersion() {
        return Version.CURRENT.minor();
    }

    /** Returns false: compliance needs transactions, {@code UPDATE} and {@code DELETE}. */
    @Override
    public boolean jdbcCompliant() {
        return false;
    }

    @Override
    public Logger getParentLogger() throws SQLFeatureNotSupportedException {
        throw SqlErrors.unsupported("logging");
    }
}
