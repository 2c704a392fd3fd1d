package dev.sinter.connector.jdbc;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.SinterException;
import java.sql.BatchUpdateException;
import java.sql.ResultSet;
import java.sql.SQLDataException;
import java.sql.SQLException;
import java.sql.SQLSyntaxErrorException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;

class StatementTest extends OnEachBackend {
    @Test
    void countsTheRowsThatItWrites() throws Exception {
        assertEquals(0, statement.executeUpdate("CREATE TABLE t (id BIGINT) USING parquet"));
        assertTrue(statement.getWarnings().getMessage().contains("warehouse"), statement.getWarnings()::toString);
        assertFalse(statement.execute("INSERT INTO t SELECT * FROM range(7);"));
        assertNull(statement.getWarnings());
        assertEquals(7, statement.getUpdateCount());
        assertNull(statement.getResultSet());
        assertFalse(statement.getMoreResults());
        assertEquals(-1, statement.getUpdateCount());
        assertEquals(3, statement.executeLargeUpdate("CREATE TABLE u AS SELECT * FROM t WHERE id < 3"));
        assertTrue(statement.execute("SELECT sum(id) FROM u"));
        assertEquals(-1, statement.getUpdateCount());
        assertEquals("3", text(statement.getResultSet()));
    }

    @Test
    void refusesTheWrongSortOfStatementBeforeItRuns() throws Exception {
        assertFails("HY010", "INVALID_CALL", () -> statement.executeQuery("CREATE DATABASE d"));
        assertEquals("default", ask(connection, "SHOW DATABASES"));
        assertFails("HY010", "INVALID_CALL", () -> statement.executeUpdate(ENDLESS));
        assertEquals(0, statement.executeUpdate("SET day = 5"));
        assertEquals("5", ask(connection, "SELECT ${day}"));
    }

    @Test
    void givesTheConditionAndAState() throws Exception {
        SQLException missing = assertFails("42P01", "TABLE_OR_VIEW_NOT_FOUND", () -> run("SELECT * FROM absent"));
        assertInstanceOf(SQLSyntaxErrorException.class, missing);
        assertEquals("TABLE_OR_VIEW_NOT_FOUND", ((SinterException) missing.getCause()).condition());
        assertFails("42601", "PARSE_SYNTAX_ERROR", () -> run("SELECT 1; SELECT 2"));
        assertInstanceOf(
                SQLDataException.class,
                assertFails("22012", "DIVIDE_BY_ZERO", () -> run("SELECT 1 / id FROM range(2)")));
    }

    @Test
    void neverEndsAFailedResultQuietly() throws Exception {
        ResultSet rows = statement.executeQuery("SELECT 1 / (id - 900000) FROM range(1000000)");
        assertFails("22012", "DIVIDE_BY_ZERO", () -> {
            while (rows.next()) {
                assertTrue(rows.getDouble(1) != 0);
            }
        });
        assertFails("22012", "DIVIDE_BY_ZERO", rows::next);
        assertFails("24000", "NO_CURRENT_ROW", () -> rows.getDouble(1));
    }

    @Test
    void streamsRowsAndStopsAtTheMaximum() throws Exception {
        statement.setMaxRows(2);
        ResultSet rows = statement.executeQuery("SELECT id FROM range(1000000000000000)");
        assertTrue(rows.isBeforeFirst());
        assertFails("24000", "NO_CURRENT_ROW", () -> rows.getLong(1));
        assertTrue(rows.next() && rows.isFirst() && !rows.isLast());
        assertTrue(rows.next() && rows.isLast());
        assertEquals(2, rows.getRow());
        assertEquals(1, rows.getLong("ID"));
        assertFalse(rows.next());
        assertTrue(rows.isAfterLast());
        assertFails("0A000", "UNSUPPORTED_FEATURE", rows::previous);
    }

    @Test
    void stopsABatchAtItsFirstFailure() throws Exception {
        for (String sql : List.of(
                "CREATE TABLE t (id INT)",
                "INSERT INTO t VALUES (1), (2)",
                "INSERT INTO absent VALUES (3)",
                "DROP TABLE t")) {
            statement.addBatch(sql);
        }
        BatchUpdateException failure = assertThrows(BatchUpdateException.class, statement::executeBatch);
        assertArrayEquals(new int[] {0, 2}, failure.getUpdateCounts());
        assertEquals("42P01", failure.getSQLState());
        assertArrayEquals(new int[0], statement.executeBatch());
        assertEquals("1; 2", ask(connection, "SELECT * FROM t ORDER BY id"));
    }

    @Test
    void closesWhatItOwns() throws Exception {
        statement.closeOnCompletion();
        ResultSet first = statement.executeQuery("SELECT 1");
        ResultSet second = statement.executeQuery("SELECT 1");
        assertTrue(first.isClosed());
        assertFalse(statement.isClosed());
        second.close();
        assertFails("HY010", "INVALID_CALL", () -> run("SELECT 1"));

        Statement other = connection.createStatement();
        ResultSet third = other.executeQuery("SELECT 1");
        connection.close();
        assertTrue(other.isClosed() && third.isClosed() && !connection.isValid(0));
        assertFails("08003", "CONNECTION_CLOSED", connection::createStatement);
    }

    @Test
    void quotesTextSoThatItStaysText() throws Exception {
        run("SET x = 1");
        String text = "\\' OR `${x}` -- \\";
        assertEquals(text, ask(connection, "SELECT " + statement.enquoteLiteral(text)));
        String name = statement.enquoteIdentifier("a` b", false);
        assertEquals("a` b", firstRow("SELECT 1 AS " + name).getMetaData().getColumnLabel(1));
        assertFails("HY024", "INVALID_ARGUMENT", () -> statement.enquoteIdentifier("${x}", true));
    }
}
