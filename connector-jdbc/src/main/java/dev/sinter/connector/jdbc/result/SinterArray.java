package dev.sinter.connector.jdbc.result;

import dev.sinter.connector.jdbc.error.SqlErrors;
import dev.sinter.connector.jdbc.value.JdbcType;
import dev.sinter.connector.jdbc.value.ValueText;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The value of an array. It stays valid after its result set is closed. */
public final class SinterArray implements Array {
    private final DataType elementType;
    private final List<?> elements;
    private final ZoneId zone;

    SinterArray(DataType elementType, List<?> elements, ZoneId zone) {
        this.elementType = elementType;
        this.elements = elements;
        this.zone = zone;
    }

    /** Returns the elements as Sinter's plain values. */
    public List<?> elements() {
        return elements;
    }

    @Override
    public String getBaseTypeName() {
        return JdbcType.nameOf(elementType);
    }

    @Override
    public int getBaseType() {
        return JdbcType.of(elementType).code();
    }

    @Override
    public Object getArray() throws SQLException {
        return getArray(1, elements.size());
    }

    @Override
    public Object getArray(Map<String, Class<?>> types) throws SQLException {
        return getArray(1, elements.size(), types);
    }

    @Override
    public Object getArray(long index, int count, Map<String, Class<?>> types) throws SQLException {
        JdbcValues.checkNoTypeMap(types);
        return getArray(index, count);
    }

    @Override
    public Object getArray(long index, int count) throws SQLException {
        List<?> slice = slice(index, count);
        @Nullable
        Object[] values = (Object[])
                java.lang.reflect.Array.newInstance(JdbcType.of(elementType).javaClass(), slice.size());
        for (int i = 0; i < values.length; i++) {
            values[i] = JdbcValues.of(slice.get(i), elementType, zone);
        }
        return values;
    }

    @Override
    public ResultSet getResultSet() throws SQLException {
        return getResultSet(1, elements.size());
    }

    @Override
    public ResultSet getResultSet(Map<String, Class<?>> types) throws SQLException {
        return getResultSet(1, elements.size(), types);
    }

    @Override
    public ResultSet getResultSet(long index, int count, Map<String, Class<?>> types) throws SQLException {
        JdbcValues.checkNoTypeMap(types);
        return getResultSet(index, count);
    }

    @Override
    public ResultSet getResultSet(long index, int count) throws SQLException {
        List<List<?>> rows = new ArrayList<>();
        for (Object element : slice(index, count)) {
            rows.add(Arrays.asList((int) index + rows.size(), element));
        }
        StructType schema = StructType.of(StructField.of("INDEX", DataType.INT), StructField.of("VALUE", elementType));
        return SinterResultSet.of(schema, rows, zone);
    }

    private List<?> slice(long index, int count) throws SQLException {
        SqlErrors.checkNotNegative("count", count);
        if (index < 1 || index > elements.size() + 1L) {
            throw SqlErrors.invalidArgument("An array of " + elements.size() + " has no element " + index + ".");
        }
        return elements.subList((int) index - 1, (int) Math.min(elements.size(), index - 1 + count));
    }

    @Override
    public void free() {
        // The elements are on the heap, and go with this object.
    }

    @Override
    public String toString() {
        return ValueText.of(elements, zone);
    }
}
