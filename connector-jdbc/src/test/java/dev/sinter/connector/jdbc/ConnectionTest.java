package dev.sinter.connector.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConnectionTest extends OnEachBackend {
    @Test
    void sharesTablesButNotSettings() throws Exception {
        Properties properties = new Properties();
        properties.put("spark.sql.ansi.enabled", false);
        run("CREATE DATABASE d", "CREATE VIEW d.v AS SELECT 1 AS a", "USE d", "SET TIME ZONE 'Asia/Tokyo'");
        // Pools and tools make their own instance of the driver.
        try (Connection other = new SinterDriver().connect(url, properties);
                Connection apart = DriverManager.getConnection(url + "2")) {
            assertEquals("1 null", ask(other, "SELECT a, a / 0 FROM d.v"));
            assertEquals("d default", connection.getSchema() + " " + other.getSchema());
            assertEquals("default", ask(apart, "SHOW DATABASES"));
            assertFails("22012", "DIVIDE_BY_ZERO", () -> run("SELECT a / 0 FROM v"));
            connection.close();
            assertEquals("1", ask(other, "SELECT * FROM d.v"));
        }
        try (Connection later = DriverManager.getConnection(url)) {
            assertEquals("default", ask(later, "SHOW DATABASES"));
        }
    }

    @Test
    void leavesNoThreadOrFile(@TempDir Path folder) throws Exception {
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        try (Connection own = DriverManager.getConnection(url + "&spillFolder=" + encode(folder));
                Statement timed = own.createStatement()) {
            timed.setQueryTimeout(50);
            assertEquals(100000, timed.executeUpdate("CREATE TABLE t AS SELECT * FROM range(100000)"));
            assertNotEquals(0, folder.toFile().list().length);
        }
        assertEquals(0, folder.toFile().list().length);
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().startsWith("sinter") && !before.contains(thread)) {
                thread.join(5000);
                assertFalse(thread.isAlive(), thread::getName);
            }
        }
    }

    @Test
    void findsAWarehouseAgain(@TempDir Path folder) throws Exception {
        String warehouse = "jdbc:sinter:" + encode(folder.resolve("a b")) + "?backend=" + backend;
        try (Connection first = DriverManager.getConnection(warehouse);
                Statement writing = first.createStatement()) {
            writing.execute("CREATE DATABASE d");
            writing.execute("CREATE TABLE d.t AS SELECT 7 AS id");
            assertNull(writing.getWarnings());
        }
        try (Connection second = DriverManager.getConnection(warehouse + "&database=d")) {
            assertEquals("7", ask(second, "SELECT * FROM t"));
        }
    }

    @Test
    void takesTablesAndSettingsFromTheUrl(@TempDir Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve("people.csv"), "name;age\nAda;36\n");
        String options = "&table.people=" + encode(file) + "&tableOption.people.sep=;&tableOption.people.header=true"
                + "&spark.sql.session.timeZone=+01:00&hivevar:who=Ada&allowPaths=false";
        try (Connection own = DriverManager.getConnection(url + options)) {
            own.createStatement().execute("RESET");
            assertEquals("36 +01:00", ask(own, "SELECT age, current_timezone() FROM people WHERE name = '${who}'"));
            assertEquals(
                    "default people TABLE",
                    text(
                            own.getMetaData().getTables(null, null, null, null),
                            "TABLE_SCHEM",
                            "TABLE_NAME",
                            "TABLE_TYPE"));
            assertFails("42501", "PATH_ACCESS_DENIED", () -> ask(own, "SELECT * FROM csv.`" + file + "`"));
        }
        assertEquals("2", ask(connection, "SELECT count(*) FROM csv.`" + file + "`"));
    }

    @Test
    void refusesABadUrl(@TempDir Path folder) throws Exception {
        for (String rest : List.of(
                "&readOnyl=true",
                "&readOnly=yes",
                "&threads=many",
                "&threads",
                "&name=%",
                "&tableOption.t.sep=,",
                "&tableOption.sep=,")) {
            assertFails("08001", "INVALID_URL", () -> DriverManager.getConnection(url + rest));
        }
        for (String rest : List.of("backend=janino", ";readOnly=true", "mem:test")) {
            assertFails("08001", "INVALID_URL", () -> DriverManager.getConnection("jdbc:sinter:" + rest));
        }
        assertFails("08001", "SCHEMA_NOT_FOUND", () -> DriverManager.getConnection(url + "&database=absent"));
        assertFails(
                "08001", "INVALID_CONF_VALUE", () -> DriverManager.getConnection(url + "&spark.sql.ansi.enabled=2"));
        assertFails(
                "08001",
                "PATH_NOT_FOUND",
                () -> DriverManager.getConnection(url + "&table.t=" + encode(folder.resolve("absent.csv"))));
        assertNull(new SinterDriver().connect("jdbc:other:", null));

        // None of those has kept a share.
        run("CREATE DATABASE d");
        connection.close();
        connection = DriverManager.getConnection(url);
        assertEquals("default", ask(connection, "SHOW DATABASES"));
    }

    @Test
    void warnsOfAPropertyThatItIgnores() throws Exception {
        Properties properties = new Properties();
        properties.putAll(Map.of("user", "ada", "password", "", "ApplicationName", "tool"));
        try (Connection own = DriverManager.getConnection(url, properties)) {
            assertTrue(own.getWarnings().getMessage().contains("ApplicationName"));
            assertNull(own.getWarnings().getNextWarning());
        }
    }

    @Test
    void changesNothingWhenReadOnly(@TempDir Path folder) throws Exception {
        run("CREATE TABLE t AS SELECT 1 AS id", "DECLARE v = 1");
        connection.setReadOnly(true);
        for (String sql : List.of(
                "INSERT INTO t VALUES (2)",
                "WITH w AS (SELECT 2) INSERT OVERWRITE t SELECT * FROM w",
                "TRUNCATE TABLE t",
                "DROP TABLE t",
                "ALTER TABLE t RENAME TO u",
                "CREATE TEMP VIEW t AS SELECT 2",
                "SET VAR v = 2",
                "EXECUTE IMMEDIATE 'DROP TABLE t'",
                "EXECUTE IMMEDIATE 'SELECT 2' INTO v",
                "INSERT OVERWRITE DIRECTORY '" + folder.resolve("out") + "' USING parquet SELECT 1 AS a")) {
            assertFails("25006", "CHANGES_NOT_ALLOWED", () -> run(sql));
        }
        run("SET x = 1", "USE default", "DESCRIBE t", "SHOW TABLES", "EXPLAIN SELECT * FROM t");
        assertEquals("1 1", ask(connection, "SELECT id, v FROM t"));
        assertEquals(0, folder.toFile().list().length);
        connection.setReadOnly(false);
        assertEquals(1, statement.executeUpdate("INSERT INTO t VALUES (2)"));

        try (Connection guarded = DriverManager.getConnection(url + "&readonly=true")) {
            guarded.setReadOnly(false);
            assertTrue(guarded.isReadOnly());
            assertFails(
                    "25006",
                    "CHANGES_NOT_ALLOWED",
                    () -> guarded.createStatement().execute("DROP TABLE t"));
            assertEquals("2", ask(guarded, "SELECT count(*) FROM t"));
        }
    }

    @Test
    void fakesNoTransaction() throws Exception {
        assertFails("0A000", "UNSUPPORTED_FEATURE", () -> connection.setAutoCommit(false));
        assertTrue(connection.getAutoCommit());
        assertFails("25000", "NO_TRANSACTION", connection::rollback);
        assertFails("25000", "NO_TRANSACTION", connection::commit);
        assertFails("0A000", "UNSUPPORTED_FEATURE", connection::setSavepoint);
        assertFails(
                "0A000",
                "UNSUPPORTED_FEATURE",
                () -> connection.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE));
        assertFalse(connection.getMetaData().supportsTransactions());
    }

    @Test
    void takesASchemaAsAName() throws Exception {
        run("CREATE DATABASE d", "SET x = d");
        for (String name : List.of("${x}", "d` --", "`d`", "d; DROP DATABASE d")) {
            assertFails("42704", "SCHEMA_NOT_FOUND", () -> connection.setSchema(name));
        }
        connection.setSchema("D");
        assertEquals("d d", ask(connection, "SELECT current_database(), '${x}'"));
        connection.setCatalog(connection.getCatalog());
        assertFails("3D000", "CATALOG_NOT_FOUND", () -> connection.setCatalog("d"));
    }

    private static String encode(Path path) {
        return URLEncoder.encode(path.toString(), StandardCharsets.UTF_8).replace("+", "%20");
    }
}
