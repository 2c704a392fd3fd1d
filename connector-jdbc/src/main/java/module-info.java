import dev.sinter.connector.jdbc.SinterDriver;
import java.sql.Driver;
import org.jspecify.annotations.NullMarked;

/** The JDBC driver for {@code jdbc:sinter:} URLs, on the public API alone. */
@NullMarked
module dev.sinter.connector.jdbc {
    requires dev.sinter.api;
    requires transitive java.sql;
    requires static org.jspecify;

    exports dev.sinter.connector.jdbc;

    provides Driver with
            SinterDriver;
}
