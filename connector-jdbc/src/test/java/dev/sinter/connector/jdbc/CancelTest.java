package dev.sinter.connector.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Statement;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CancelTest extends OnEachBackend {
    @Test
    void cancelsAQueryThatHasGivenNoRow() throws Exception {
        assertEquals("57014", stopWhileRunning(ENDLESS, statement::cancel).getSQLState());
        assertEquals("1", text(statement.executeQuery("SELECT 1")));
    }

    @Test
    void cancelsAWriteAndLeavesTheTable() throws Exception {
        run("CREATE TABLE t AS SELECT 1 AS id");
        assertEquals(
                "57014",
                stopWhileRunning("INSERT OVERWRITE t " + ENDLESS, statement::cancel)
                        .getSQLState());
        assertEquals("1", ask(connection, "SELECT * FROM t"));
    }

    @Test
    void closingAConnectionStopsOnlyItsOwnStatements() throws Exception {
        try (Connection other = DriverManager.getConnection(url)) {
            assertEquals(
                    "57014",
                    stopWhileRunning("CREATE TABLE t AS " + ENDLESS, () -> connection.abort(Runnable::run))
                            .getSQLState());
            assertEquals("", ask(other, "SHOW TABLES"));
        }
    }

    @Test
    void cancelsBetweenRows() throws Exception {
        ResultSet rows = firstRow("SELECT id FROM range(1000000000000000)");
        statement.cancel();
        assertFails("57014", "QUERY_CANCELLED", rows::next);
    }

    @Test
    void leavesNoInterruptHoweverTheCancelIsTimed() throws Exception {
        AtomicBoolean done = new AtomicBoolean();
        FutureTask<Void> cancelling = new FutureTask<>(() -> {
            while (!done.get()) {
                statement.cancel();
                TimeUnit.MICROSECONDS.sleep(200);
            }
            return null;
        });
        new Thread(cancelling).start();
        try {
            for (int i = 0; i < 100; i++) {
                boolean reportedDone = true;
                try {
                    run("CREATE TEMP VIEW v" + i + " AS SELECT 1 AS one");
                } catch (SQLException error) {
                    assertEquals("57014", error.getSQLState(), error::toString);
                    reportedDone = false;
                }
                assertFalse(Thread.interrupted());
                if (reportedDone) {
                    assertEquals("one", ask(connection, "SHOW COLUMNS IN v" + i));
                }
            }
        } finally {
            done.set(true);
            cancelling.get();
        }
    }

    @Test
    void keepsAnInterruptOfTheCallers() throws Exception {
        Thread.currentThread().interrupt();
        try {
            assertFails("57014", "QUERY_CANCELLED", () -> run(ENDLESS));
        } finally {
            assertTrue(Thread.interrupted());
        }
    }

    @Test
    void timesOutAWriteButNotASlowReader() throws Exception {
        try (Statement slow = connection.createStatement()) {
            // Compiling counts, so that is done first.
            slow.executeQuery("SELECT id FROM range(3)").close();
            slow.setQueryTimeout(1);
            ResultSet waiting = slow.executeQuery("SELECT id FROM range(3)");
            statement.setQueryTimeout(1);
            assertThrows(SQLTimeoutException.class, () -> run("CREATE TABLE t AS " + ENDLESS));
            assertFalse(Thread.interrupted());
            assertEquals("0; 1; 2", text(waiting));
        }
    }

    /** Returns what the statement throws, and checks that its thread is left without an interrupt. */
    private SQLException stopWhileRunning(String sql, Stop stop) throws Exception {
        FutureTask<SQLException> running = new FutureTask<>(() -> {
            SQLException error = assertThrows(SQLException.class, () -> run(sql));
            assertFalse(Thread.interrupted());
            return error;
        });
        Thread thread = new Thread(running);
        thread.start();
        while (!running.isDone() && !isPastCompiling(thread)) {
            Thread.sleep(5);
        }
        stop.now();
        return running.get();
    }

    private static boolean isPastCompiling(Thread thread) {
        return Stream.of(thread.getStackTrace())
                .anyMatch(frame -> frame.getMethodName().equals("hasNext")
                        && frame.getClassName().contains("Result"));
    }

    private interface Stop {
        void now() throws SQLException;
    }
}
