package dev.sinter.connector.jdbc.metadata;

import dev.sinter.connector.jdbc.result.SinterResultSet;
import dev.sinter.types.StructType;
import java.sql.ResultSet;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gathers the rows of a listing, column by column. What is not set is null. */
final class Listing {
    private final StructType schema;
    private final List<List<@Nullable Object>> rows = new ArrayList<>();

    Listing(Layout layout) {
        this.schema = layout.schema();
    }

    /** Starts a row. */
    Listing row() {
        rows.add(Arrays.asList(new Object[schema.size()]));
        return this;
    }

    /** Sets a column of the latest row. */
    Listing set(String column, @Nullable Object value) {
        rows.get(rows.size() - 1).set(schema.indexesOf(column).get(0), value);
        return this;
    }

    ResultSet toResultSet() {
        // No listing has a time in it, so any zone will do.
        return SinterResultSet.of(schema, rows, ZoneOffset.UTC);
    }
}
