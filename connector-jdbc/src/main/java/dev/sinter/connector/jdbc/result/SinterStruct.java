package dev.sinter.connector.jdbc.result;

import dev.sinter.Row;
import dev.sinter.connector.jdbc.value.JdbcType;
import dev.sinter.connector.jdbc.value.ValueText;
import java.sql.SQLException;
import java.sql.Struct;
import java.time.ZoneId;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The value of a struct. It stays valid after its result set is closed. */
public final class SinterStruct implements Struct {
    private final Row row;
    private final ZoneId zone;

    SinterStruct(Row row, ZoneId zone) {
        this.row = row;
        this.zone = zone;
    }

    /** Returns the fields as Sinter's plain value. */
    public Row row() {
        return row;
    }

    @Override
    public String getSQLTypeName() {
        return JdbcType.nameOf(row.schema());
    }

    @Override
    public @Nullable Object[] getAttributes() throws SQLException {
        @Nullable Object[] values = new Object[row.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = JdbcValues.of(row.get(i), row.schema().field(i).type(), zone);
        }
        return values;
    }

    @Override
    public @Nullable Object[] getAttributes(Map<String, Class<?>> types) throws SQLException {
        JdbcValues.checkNoTypeMap(types);
        return getAttributes();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SinterStruct that && row.equals(that.row);
    }

    @Override
    public int hashCode() {
        return row.hashCode();
    }

    @Override
    public String toString() {
        return ValueText.of(row, zone);
    }
}
