package dev.sinter.connector.jdbc;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.StringReader;
import java.math.BigDecimal;
import java.sql.Date;
import java.sql.PreparedStatement;
import java.sql.ResultSetMetaData;
import java.sql.SQLSyntaxErrorException;
import java.sql.Timestamp;
import java.sql.Types;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PreparedStatementTest extends OnEachBackend {
    @Test
    void bindsValuesAsValues() throws Exception {
        run("SET x = 1");
        PreparedStatement prepared = connection.prepareStatement("SELECT '?', ? /* ? */, ?+1 AS `?` -- ?");
        assertEquals(2, prepared.getParameterMetaData().getParameterCount());
        prepared.setString(1, "'; DROP TABLE t; ${x} ?");
        assertFails("42P02", "UNBOUND_SQL_PARAMETER", prepared::executeQuery);
        prepared.setInt(2, 1);
        assertEquals("? '; DROP TABLE t; ${x} ? 2", text(prepared.executeQuery()));
        prepared.setNull(1, Types.VARCHAR);
        prepared.setObject(2, "41", Types.BIGINT);
        assertEquals("? null 42", text(prepared.executeQuery()));
        assertFails("07009", "INVALID_INDEX", () -> prepared.setInt(3, 1));
        assertFails("HY010", "INVALID_CALL", () -> prepared.execute("SELECT 1"));
        prepared.clearParameters();
        assertFails("42P02", "UNBOUND_SQL_PARAMETER", prepared::executeQuery);
        assertFails("42P02", "UNBOUND_SQL_PARAMETER", () -> run("SELECT ?"));
        assertEquals(
                2,
                connection
                        .prepareStatement("SELECT ?2, ?1, ?2")
                        .getParameterMetaData()
                        .getParameterCount());
    }

    @Test
    void appliesAScaleOnlyToADecimalType() throws Exception {
        PreparedStatement prepared = connection.prepareStatement("SELECT ?, ?");
        prepared.setObject(1, new BigDecimal("1.25"), Types.DECIMAL, 1);
        prepared.setObject(2, new BigDecimal("1.25"), Types.OTHER, 0);
        assertEquals("1.3 1.25", text(prepared.executeQuery()));
    }

    @Test
    void findsNoMarkerInTheValueOfASetting() throws Exception {
        connection.prepareStatement("SET question = why?;").execute();
        run("DECLARE answer = 0");
        PreparedStatement assign = connection.prepareStatement("SET VAR answer = ?");
        assign.setInt(1, 42);
        assign.execute();
        assertEquals("why? 42", ask(connection, "SELECT '${question}', answer"));
    }

    @Test
    void writesABatchOfEveryKindOfValue() throws Exception {
        run(
                "CREATE TABLE t (d DATE, ts TIMESTAMP, n DECIMAL(5,2), b BINARY, s STRING, a ARRAY<BIGINT>, p STRUCT<x: INT, y: STRING>,"
                        + " m MAP<STRING, DATE>)");
        PreparedStatement insert = connection.prepareStatement("INSERT INTO t VALUES (?, ?, ?, ?, ?, ?, ?, ?)");
        byte[] bytes = {'h', 'i'};
        insert.setDate(1, Date.valueOf("2024-02-29"));
        insert.setTimestamp(2, Timestamp.valueOf("2024-02-29 01:02:03.000004"));
        insert.setBigDecimal(3, new BigDecimal("1.5"));
        insert.setBytes(4, bytes);
        insert.setCharacterStream(5, new StringReader("abcdef"), 3);
        insert.setArray(6, connection.createArrayOf("bigint", new Object[] {1, null}));
        insert.setObject(7, connection.createStruct("STRUCT<x: INT, y: STRING>", new Object[] {1, "z"}));
        insert.setObject(8, Map.of("k", Date.valueOf("2000-01-01")));
        insert.addBatch();
        bytes[0] = '!';
        for (int i = 1; i <= 8; i++) {
            insert.setNull(i, Types.OTHER);
        }
        insert.addBatch();
        assertArrayEquals(new int[] {1, 1}, insert.executeBatch());
        assertEquals(
                "null null null null null null null null; 2024-02-29 2024-02-29 01:02:03.000004 1.50 hi abc [1,null] "
                        + "{\"x\":1,\"y\":\"z\"} {\"k\":\"2000-01-01\"}",
                ask(connection, "SELECT * FROM t ORDER BY d"));
    }

    @Test
    void takesJavaArraysAndRefusesUnknownObjects() throws Exception {
        PreparedStatement prepared =
                connection.prepareStatement("SELECT id FROM range(9) WHERE array_contains(?, id) LIMIT ?");
        prepared.setObject(1, new long[] {2, 4, 6});
        prepared.setInt(2, 2);
        assertEquals("2; 4", text(prepared.executeQuery()));
        prepared.setObject(1, new Object());
        assertFails("0A000", "UNSUPPORTED_FEATURE", prepared::executeQuery);
        assertThrows(SQLSyntaxErrorException.class, () -> connection.createArrayOf("int>), (1", new Object[0]));
    }

    @Test
    void describesItsResultWithoutRunning() throws Exception {
        ResultSetMetaData columns = connection
                .prepareStatement("SELECT id FROM range(3) WHERE id > ?")
                .getMetaData();
        assertEquals(Types.BIGINT, columns.getColumnType(1));
        assertNull(connection.prepareStatement("CREATE DATABASE d").getMetaData());
        assertEquals("default", ask(connection, "SHOW DATABASES"));
    }

    @Test
    void followsTheConnectionAndTheCatalog() throws Exception {
        PreparedStatement prepared = connection.prepareStatement("SELECT * FROM v");
        run("CREATE VIEW v AS SELECT 1 AS a", "CREATE DATABASE d", "CREATE VIEW d.v AS SELECT 2 AS a, 3 AS b");
        assertEquals("1", text(prepared.executeQuery()));
        run("USE d");
        assertEquals("2 3", text(prepared.executeQuery()));
    }
}
