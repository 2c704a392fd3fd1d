package dev.sinter.connector.jdbc;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.Array;
import java.sql.Date;
import java.sql.JDBCType;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.Struct;
import java.sql.Types;
import java.text.SimpleDateFormat;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Calendar;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.junit.jupiter.api.Test;

class ValuesTest extends OnEachBackend {
    @Test
    void givesEachTypeAsItsMetadataSays() throws Exception {
        ResultSet row = firstRow(
                "SELECT true, 1Y, 1S, 1, 1L, 1F, 1D, 1.50, 's', X'01', DATE '2020-01-02', TIMESTAMP '2020-01-02',"
                        + " TIMESTAMP_NTZ '2020-01-02', INTERVAL 1 YEAR, INTERVAL 1 DAY, array(1), map(1, 2), struct(1)");
        ResultSetMetaData columns = row.getMetaData();
        List<String> types = new ArrayList<>();
        for (int i = 1; i <= columns.getColumnCount(); i++) {
            assertInstanceOf(Class.forName(columns.getColumnClassName(i)), row.getObject(i));
            types.add(JDBCType.valueOf(columns.getColumnType(i)).name());
        }
        assertEquals(
                "BOOLEAN TINYINT SMALLINT INTEGER BIGINT REAL DOUBLE DECIMAL VARCHAR VARBINARY DATE TIMESTAMP TIMESTAMP"
                        + " OTHER OTHER ARRAY JAVA_OBJECT STRUCT",
                String.join(" ", types));
        assertEquals(
                "DECIMAL 3 2",
                columns.getColumnTypeName(8) + " " + columns.getPrecision(8) + " " + columns.getScale(8));
    }

    @Test
    void convertsWithoutWrappingAround() throws Exception {
        ResultSet row =
                firstRow("SELECT 300, ' 12 ', -2.9, CAST(NULL AS INT), 'x', 1e300, '1e999999999', array(1), 'yes'");
        assertEquals(300, row.getShort(1));
        assertFails("22003", "CAST_OVERFLOW", () -> row.getByte(1));
        assertEquals(12, row.getLong(2));
        assertEquals(-2, row.getInt(3));
        assertFalse(row.wasNull());
        assertEquals(0, row.getInt(4));
        assertTrue(row.wasNull());
        assertFails("22018", "CAST_INVALID_INPUT", () -> row.getInt(5));
        assertFails("22003", "CAST_OVERFLOW", () -> row.getLong(6));
        assertFails("22003", "CAST_OVERFLOW", () -> row.getFloat(6));
        assertFails("22003", "CAST_OVERFLOW", () -> row.getLong(7));
        assertFails("22005", "DATATYPE_MISMATCH", () -> row.getInt(8));
        assertFails("22005", "DATATYPE_MISMATCH", () -> row.getArray(1));
        assertTrue(row.getBoolean(9));
        assertFails("07009", "INVALID_INDEX", () -> row.getObject(10));
        assertFails("42703", "UNRESOLVED_COLUMN", () -> row.getInt("absent"));
    }

    @Test
    void keepsInstantsAndWallClocksApart() throws Exception {
        run("SET TIME ZONE '+2:00'");
        ResultSet row = firstRow(
                "SELECT TIMESTAMP '2020-01-02 01:00:00', TIMESTAMP_NTZ '2020-01-02 01:00:00.5', DATE '1500-03-01'");
        Calendar tokyo = Calendar.getInstance(TimeZone.getTimeZone("Asia/Tokyo"));
        Instant instant = Instant.parse("2020-01-01T23:00:00Z");
        assertEquals("2020-01-02 01:00:00", row.getString(1));
        assertEquals(instant, row.getTimestamp(1, tokyo).toInstant());
        assertEquals(instant.atOffset(ZoneOffset.ofHours(2)), row.getObject(1, OffsetDateTime.class));
        assertEquals("2020-01-02", row.getDate(1).toString());
        assertEquals("2020-01-02 01:00:00.5", row.getTimestamp(2).toString());
        assertEquals(
                Instant.parse("2020-01-01T16:00:00.5Z"),
                row.getTimestamp(2, tokyo).toInstant());
        assertEquals("01:00:00", row.getTime(2).toString());
        assertEquals(LocalDate.of(1500, 3, 1), row.getDate(3).toLocalDate());
    }

    @Test
    void keepsEarlyDaysUnderACalendar() throws Exception {
        Calendar newYork = Calendar.getInstance(TimeZone.getTimeZone("America/New_York"));
        SimpleDateFormat shown = new SimpleDateFormat("yyyy-MM-dd HH:mm", Locale.ROOT);
        shown.setTimeZone(newYork.getTimeZone());
        PreparedStatement echo = connection.prepareStatement("SELECT ?");
        for (String day : List.of("0001-01-01", "1500-03-01", "1850-01-01", "2020-07-01")) {
            Date date = firstRow("SELECT DATE '" + day + "'").getDate(1, newYork);
            assertEquals(day + " 00:00", shown.format(date));
            echo.setDate(1, date, newYork);
            assertEquals(day, text(echo.executeQuery()));
        }
        echo.setDate(1, firstRow("SELECT DATE '-0043-03-15'").getDate(1));
        assertEquals("-0043-03-15", text(echo.executeQuery()));
    }

    @Test
    void givesNestedValues() throws Exception {
        ResultSet row = firstRow(
                "SELECT array(named_struct('id', 1, 'tags', array('a\"', NULL)), NULL) AS items,"
                        + " map('k', array(DATE '2020-01-02')) AS m, named_struct('id', 2, 'tags', array('b')) AS item, array(1, 2, 3) AS a");
        assertEquals("[{\"id\":1,\"tags\":[\"a\\\"\",null]},null]", row.getString("items"));
        Struct[] items = (Struct[]) row.getArray("items").getArray();
        assertNull(items[1]);
        assertArrayEquals(new String[] {"a\"", null}, (String[]) ((Array) items[0].getAttributes()[1]).getArray());
        Array dates = (Array) ((Map<?, ?>) row.getObject("m")).get("k");
        assertArrayEquals(new Date[] {Date.valueOf("2020-01-02")}, (Date[]) dates.getArray());
        assertEquals(Map.of("k", List.of(LocalDate.of(2020, 1, 2))), row.getObject("m", Map.class));
        assertEquals(new Item(2, List.of("b")), row.getObject("item", Item.class));
        assertEquals(List.of(1, 2, 3), row.getObject("a", List.class));
        assertArrayEquals(new Integer[] {1, 2, 3}, row.getObject("a", Integer[].class));
        Array numbers = row.getArray("a");
        row.close();
        assertEquals(Types.INTEGER, numbers.getBaseType());
        assertEquals("2 2; 3 3", text(numbers.getResultSet(2, 5)));
    }

    public record Item(int id, List<String> tags) {}
}
