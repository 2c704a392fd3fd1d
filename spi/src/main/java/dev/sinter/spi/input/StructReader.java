package dev.sinter.spi.input;

import dev.sinter.Row;
import dev.sinter.internal.FieldNames;
import dev.sinter.spi.format.Need;
import dev.sinter.types.StructType;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads the needed fields of one struct from objects of any class. Thread-safe. */
public final class StructReader {
    private record Known(Class<?> type, FieldReader reader) {}

    private final WantedFields wanted;
    private final List<InputAdapter> adapters;
    private final Map<Class<?>, Known> byClass = new ConcurrentHashMap<>();

    /** One place nearly always meets one class. Threads may race for this, as what it holds is immutable. */
    private @Nullable Known first;

    /** Makes a reader that asks these adapters in turn, and then goes by Sinter's own rules. */
    public StructReader(StructType struct, Need need, List<InputAdapter> adapters) {
        this.wanted = new WantedFields(struct, need);
        this.adapters = adapters;
    }

    /** Returns the fields that are read. */
    public WantedFields wanted() {
        return wanted;
    }

    /** Returns the wanted fields of an object, or null if it cannot stand for the struct. */
    public @Nullable Object @Nullable [] read(Object struct) {
        Known known = first;
        if (known == null || known.type != struct.getClass()) {
            known = meet(struct.getClass());
        }
        return known.reader.read(struct);
    }

    private Known meet(Class<?> type) {
        Known known = byClass.get(type);
        if (known == null) {
            known = new Known(type, readerOf(type));
            byClass.put(type, known);
        }
        if (first == null) {
            first = known;
        }
        return known;
    }

    private FieldReader readerOf(Class<?> type) {
        for (InputAdapter adapter : adapters) {
            FieldReader reader = adapter.readerOf(type, wanted);
            if (reader != null) {
                return reader;
            }
        }
        if (Map.class.isAssignableFrom(type)) {
            return new MapFields(wanted);
        } else if (List.class.isAssignableFrom(type)) {
            return list -> byPosition((List<?>) list);
        } else if (Object[].class.isAssignableFrom(type)) {
            return array -> byPosition(Arrays.asList((Object[]) array));
        } else if (Row.class.isAssignableFrom(type)) {
            return row -> byName((Row) row);
        }
        return Objects.requireNonNullElse(PropertyFields.of(type, wanted), other -> null);
    }

    private @Nullable Object @Nullable [] byPosition(List<?> list) {
        if (list.size() != wanted.struct().size()) {
            return null;
        }
        @Nullable Object[] values = new Object[wanted.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = list.get(wanted.position(i));
        }
        return values;
    }

    private @Nullable Object[] byName(Row row) {
        @Nullable Object[] values = new Object[wanted.size()];
        for (int i = 0; i < values.length; i++) {
            int found = indexIn(row.schema(), i);
            values[i] = found < 0 ? null : row.get(found);
        }
        return values;
    }

    private int indexIn(StructType schema, int index) {
        String name = wanted.field(index).name();
        int position = wanted.position(index);
        if (position < schema.size() && schema.field(position).name().equals(name)) {
            return position;
        }
        List<Integer> named = schema.indexesOf(name);
        return named.size() == 1 ? named.get(0) : wanted.find(index, FieldNames.of(schema));
    }
}
