package dev.sinter.connector.program;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Uses nothing but {@code java.sql}. It has its own package, as the class path cannot add to a module's. */
public final class Program {
    private Program() {}

    public static void main(String[] arguments) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sinter:");
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE TABLE t AS SELECT * FROM range(4)");
            ResultSet rows = statement.executeQuery("SELECT sum(id) FROM t");
            rows.next();
            System.out.print(rows.getLong(1) + " "
                    + connection.getClass().getModule().getName() + " "
                    + connection.getMetaData().getDriverVersion());
        }
    }
}
