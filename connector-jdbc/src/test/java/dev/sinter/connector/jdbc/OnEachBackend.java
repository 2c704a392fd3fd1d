package dev.sinter.connector.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Gives each test a connection of its own, once on each backend. */
@ParameterizedClass
@ValueSource(strings = {"bytebuddy", "janino"})
@Timeout(60)
abstract class OnEachBackend {
    /** It would run for days. */
    static final String ENDLESS = "SELECT max(hash(id)) FROM range(1000000000000000)";

    @Parameter
    String backend;

    String url;
    Connection connection;
    Statement statement;

    @BeforeEach
    void connect() throws SQLException {
        url = "jdbc:sinter:?threads=2&backend=" + backend + "&name=" + UUID.randomUUID();
        connection = DriverManager.getConnection(url);
        statement = connection.createStatement();
    }

    @AfterEach
    void disconnect() throws SQLException {
        connection.close();
    }

    void run(String... statements) throws SQLException {
        for (String sql : statements) {
            statement.execute(sql);
        }
    }

    ResultSet firstRow(String sql) throws SQLException {
        ResultSet rows = statement.executeQuery(sql);
        assertTrue(rows.next());
        return rows;
    }

    static String ask(Connection connection, String sql) throws SQLException {
        try (Statement own = connection.createStatement()) {
            return text(own.executeQuery(sql));
        }
    }

    /** Returns some columns, or all, with spaces between the values and semicolons between the rows. */
    static String text(ResultSet rows, String... labels) throws SQLException {
        try (rows) {
            List<String> lines = new ArrayList<>();
            int count = labels.length == 0 ? rows.getMetaData().getColumnCount() : labels.length;
            while (rows.next()) {
                List<String> cells = new ArrayList<>();
                for (int i = 0; i < count; i++) {
                    cells.add(labels.length == 0 ? rows.getString(i + 1) : rows.getString(labels[i]));
                }
                lines.add(String.join(" ", cells));
            }
            return String.join("; ", lines);
        }
    }

    static SQLException assertFails(String state, String condition, Executable action) {
        SQLException error = assertThrows(SQLException.class, action);
        assertEquals(state, error.getSQLState(), error::toString);
        assertTrue(error.getMessage().startsWith("[" + condition + "]"), error::toString);
        return error;
    }
}
