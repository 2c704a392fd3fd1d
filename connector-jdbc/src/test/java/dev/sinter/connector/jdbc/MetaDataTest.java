package dev.sinter.connector.jdbc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MetaDataTest extends OnEachBackend {
    private DatabaseMetaData metadata;

    @BeforeEach
    void fillCatalog() throws SQLException {
        run(
                "CREATE DATABASE shop",
                "CREATE TABLE shop.order_lines (id BIGINT COMMENT 'The key', `# price` DECIMAL(7,2) DEFAULT 1.5,"
                        + " code VARCHAR(4), tags ARRAY<STRING>, day DATE) USING parquet PARTITIONED BY (day) COMMENT 'What was sold'",
                "CREATE VIEW shop.orderxlines AS SELECT id FROM shop.order_lines",
                "CREATE GLOBAL TEMP VIEW everywhere AS SELECT 1 AS b",
                "SET spark.sql.variable.substitute = false",
                "CREATE TEMP VIEW `odd``${x}` AS SELECT 1 AS a, 2 AS b",
                "RESET",
                "SET x = other");
        metadata = connection.getMetaData();
    }

    @Test
    void listsSchemasAndTables() throws Exception {
        assertEquals("spark_catalog", text(metadata.getCatalogs()));
        assertEquals("default; global_temp; shop", text(metadata.getSchemas(), "TABLE_SCHEM"));
        assertEquals("shop spark_catalog", text(metadata.getSchemas("spark_catalog", "S%")));
        assertEquals(
                "shop order_lines TABLE What was sold; null odd`${x} VIEW null; global_temp everywhere VIEW null; shop orderxlines VIEW null",
                text(metadata.getTables(null, null, null, null), "TABLE_SCHEM", "TABLE_NAME", "TABLE_TYPE", "REMARKS"));
        assertEquals("orderxlines", text(metadata.getTables(null, "shop", "%", new String[] {"VIEW"}), "TABLE_NAME"));
        assertEquals("", text(metadata.getTables("other", null, null, null)));
    }

    @Test
    void matchesPatternsAsText() throws Exception {
        assertEquals("order_lines; orderxlines", tables("ORDER_LINES"));
        assertEquals("order_lines", tables("order\\_lines"));
        assertEquals("order_lines; orderxlines", tables("%r%li%s%"));
        assertEquals("", tables("order"));
        assertEquals("", tables("*"));
        assertEquals("", tables("' OR '%"));
    }

    @Test
    void listsColumns() throws Exception {
        assertEquals(
                "1 id -5 BIGINT 19 0 The key null; 2 # price 3 DECIMAL 7 2 null 1.5; 3 code 12 VARCHAR 4 null null null;"
                        + " 4 tags 2003 array<string> null null null null; 5 day 91 DATE 10 null null null",
                text(
                        metadata.getColumns(null, "shop", "order\\_lines", null),
                        "ORDINAL_POSITION",
                        "COLUMN_NAME",
                        "DATA_TYPE",
                        "TYPE_NAME",
                        "COLUMN_SIZE",
                        "DECIMAL_DIGITS",
                        "REMARKS",
                        "COLUMN_DEF"));
        assertEquals(
                "odd`${x} 2; everywhere 1",
                text(metadata.getColumns(null, null, "%", "b"), "TABLE_NAME", "ORDINAL_POSITION"));
        assertNull(connection.getWarnings());
    }

    @Test
    void listsFunctionsAndTypes() throws Exception {
        run("CREATE FUNCTION shop.twice(n INT) RETURNS INT RETURN n * 2");
        assertEquals("shop twice", text(metadata.getFunctions(null, "shop", null), "FUNCTION_SCHEM", "FUNCTION_NAME"));
        assertEquals("null upper", text(metadata.getFunctions(null, null, "upper"), "FUNCTION_SCHEM", "FUNCTION_NAME"));
        assertTrue(text(metadata.getTypeInfo(), "TYPE_NAME", "DATA_TYPE")
                .startsWith("TINYINT -6; BIGINT -5; BINARY -3; CHAR 1; DECIMAL 3"));
    }

    @Test
    void answersEveryQuestionThroughReflection() throws Exception {
        for (java.lang.reflect.Method declared : DatabaseMetaData.class.getMethods()) {
            if (declared.getDeclaringClass() == DatabaseMetaData.class) {
                // Tools look a method up in the object's own class, which must then be public.
                java.lang.reflect.Method method =
                        metadata.getClass().getMethod(declared.getName(), declared.getParameterTypes());
                Object[] arguments = Stream.of(method.getParameterTypes())
                        .map(type -> type == int.class ? (Object) 0 : type == boolean.class ? false : null)
                        .toArray();
                assertNotNull(method.invoke(metadata, arguments), method::getName);
            }
        }
        assertEquals(
                6,
                metadata.getPrimaryKeys(null, "shop", "order_lines")
                        .getMetaData()
                        .getColumnCount());
    }

    private String tables(String pattern) throws SQLException {
        return text(metadata.getTables(null, "shop", pattern, null), "TABLE_NAME");
    }
}
