package dev.sinter.connector.jdbc;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.zaxxer.hikari.HikariDataSource;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.dao.QueryTimeoutException;
import org.springframework.jdbc.BadSqlGrammarException;
import org.springframework.jdbc.core.DataClassRowMapper;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate;
import org.springframework.jdbc.core.simple.SimpleJdbcInsert;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.transaction.CannotCreateTransactionException;
import org.springframework.transaction.support.TransactionTemplate;
import sqlline.SqlLine;

/** The driver under clients that others wrote. */
class ClientsTest extends OnEachBackend {
    @Test
    void servesSpringOverAPool() throws Exception {
        try (HikariDataSource pool = new HikariDataSource()) {
            pool.setJdbcUrl(url);
            pool.setMaximumPoolSize(3);
            JdbcTemplate jdbc = new JdbcTemplate(pool);
            jdbc.execute("CREATE TABLE people (id INT, name STRING, born DATE)");
            List<Object[]> people =
                    List.of(new Object[] {1, "Ada", LocalDate.of(1815, 12, 10)}, new Object[] {2, null, null});
            assertArrayEquals(new int[] {1, 1}, jdbc.batchUpdate("INSERT INTO people VALUES (?, ?, ?)", people));
            assertEquals(
                    1, new SimpleJdbcInsert(pool).withTableName("people").execute(Map.of("id", 3, "name", "Alan")));
            assertEquals(
                    List.of(new Person(1, "Ada", LocalDate.of(1815, 12, 10)), new Person(2, null, null)),
                    new NamedParameterJdbcTemplate(jdbc)
                            .query(
                                    "SELECT * FROM people WHERE id IN (:ids) ORDER BY id",
                                    Map.of("ids", List.of(1, 2)),
                                    new DataClassRowMapper<>(Person.class)));
            assertEquals(
                    List.of(3, 2, 1, 0),
                    IntStream.range(0, 4)
                            .parallel()
                            .mapToObj(id ->
                                    jdbc.queryForObject("SELECT count(*) FROM people WHERE id > ?", Integer.class, id))
                            .toList());

            assertThrows(BadSqlGrammarException.class, () -> jdbc.queryForList("SELECT nothing FROM people"));
            assertThrows(DataIntegrityViolationException.class, () -> jdbc.queryForList("SELECT id / 0 FROM people"));
            TransactionTemplate transaction = new TransactionTemplate(new DataSourceTransactionManager(pool));
            assertThrows(
                    CannotCreateTransactionException.class,
                    () -> transaction.executeWithoutResult(status -> jdbc.execute("DROP TABLE people")));
            jdbc.setQueryTimeout(1);
            assertThrows(QueryTimeoutException.class, () -> jdbc.queryForList(ENDLESS));
            assertEquals("3", ask(connection, "SELECT count(*) FROM people"));
        }
    }

    @Test
    void servesAReadOnlyPool() throws Exception {
        run("CREATE DATABASE d", "CREATE VIEW d.v AS SELECT 1 AS a");
        try (HikariDataSource pool = new HikariDataSource()) {
            pool.setJdbcUrl(url + "&readOnly=true");
            pool.setDriverClassName(SinterDriver.class.getName());
            pool.setSchema("d");
            pool.setMaximumPoolSize(1);
            try (Connection lent = pool.getConnection()) {
                assertFails(
                        "25006",
                        "CHANGES_NOT_ALLOWED",
                        () -> lent.createStatement().execute("DROP VIEW v"));
                lent.setSchema("default");
            }
            assertEquals(1, new JdbcTemplate(pool).queryForObject("SELECT a FROM v", Integer.class));
        }
    }

    @Test
    void servesSqlLine(@TempDir Path folder) throws Exception {
        Path script = Files.writeString(folder.resolve("script.sql"), """
        CREATE TABLE orders (id INT, tags ARRAY<STRING>, buyer STRUCT<name: STRING>);
        INSERT INTO orders VALUES (1, array('a', 'b'), struct('Ada')), (2, NULL, NULL);
        SELECT * FROM orders ORDER BY id;
        !tables
        !columns orders
        !primarykeys orders
        !typeinfo
        !dbinfo
        """);
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        SqlLine client = new SqlLine();
        client.setOutputStream(output);
        client.setErrorStream(output);
        String[] arguments = {
            "-u",
            url,
            "-n",
            "",
            "-p",
            "",
            "--outputformat=csv",
            "--isolation=TRANSACTION_NONE",
            "--historyFile=" + folder.resolve("history"),
            "--run=" + script
        };
        SqlLine.Status status = client.begin(arguments, InputStream.nullInputStream(), false);
        String printed = output.toString(StandardCharsets.UTF_8);
        assertEquals(SqlLine.Status.OK, status, printed);
        for (String expected : List.of(
                "Sinter JDBC driver",
                "2 rows affected",
                "'1','[\"a\",\"b\"]','{\"name\":\"Ada\"}'",
                "'spark_catalog','default','orders','TABLE'",
                "'orders','tags','2003'",
                "'TIMESTAMP_NTZ','93'",
                "supportsBatchUpdates")) {
            assertTrue(printed.contains(expected), () -> expected + " is not in " + printed);
        }
        assertFalse(printed.contains("Error"), printed);
    }

    record Person(int id, String name, LocalDate born) {}
}
