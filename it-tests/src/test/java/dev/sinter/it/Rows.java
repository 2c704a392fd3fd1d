package dev.sinter.it;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.SinterException;
import java.util.List;
import org.junit.jupiter.api.function.Executable;

/** Short ways to look at results and refusals. */
public final class Rows {
    private Rows() {}

    /** Returns the values of a query's first column. */
    public static List<Object> firstColumn(Sinter sinter, String sql) {
        return firstColumn(sinter.sql(sql).execute().toList());
    }

    public static List<Object> firstColumn(List<Row> rows) {
        return rows.stream().map(row -> row.get(0)).toList();
    }

    /** Asserts that an action fails under a condition, with a message that says something. */
    public static SinterException assertRefused(String condition, String said, Executable action) {
        SinterException error = assertThrows(SinterException.class, action);
        assertEquals(condition, error.condition(), error.getMessage());
        assertTrue(error.getMessage().contains(said), error.getMessage());
        return error;
    }
}
