package dev.sinter.memory.agrona;

import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.spi.format.Need;
import dev.sinter.types.StructType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Takes the needed fields, and only those, from the objects that a caller may give for a row or a struct. */
final class JavaStructs {
    /** The accessors of each record class, by the names of its components. */
    private static final ClassValue<Map<String, Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> record) {
            Map<String, Method> accessors = new HashMap<>();
            for (RecordComponent component : record.getRecordComponents()) {
                Method accessor = component.getAccessor();
                accessor.trySetAccessible();
                accessors.put(component.getName(), accessor);
            }
            return accessors;
        }
    };

    private JavaStructs() {}

    /** Returns the fields, with null for one that is missing or not needed; or null if the value is no such struct. */
    static @Nullable Object @Nullable [] fields(StructType type, Need need, Object value) {
        IntFunction<@Nullable Object> field =
                reader(type, value instanceof Object[] array ? Arrays.asList(array) : value);
        if (field == null) {
            return null;
        }
        @Nullable Object[] fields = new Object[type.size()];
        for (int i = 0; i < fields.length; i++) {
            fields[i] = need.part(i).isNothing() ? null : field.apply(i);
        }
        return fields;
    }

    private static @Nullable IntFunction<@Nullable Object> reader(StructType type, Object value) {
        if (value instanceof Map<?, ?> map) {
            return i -> byName(map, type, i);
        } else if (value instanceof List<?> list) {
            return list.size() == type.size() ? list::get : null;
        } else if (value instanceof Row row) {
            return i -> ofRow(row, type.field(i).name(), i);
        } else if (value instanceof Record) {
            Map<String, Method> accessors = ACCESSORS.get(value.getClass());
            return i -> invoke(byName(accessors, type, i), value);
        }
        return null;
    }

    private static @Nullable Object ofRow(Row row, String name, int index) {
        if (index < row.size() && row.schema().field(index).name().equals(name)) {
            return row.get(index);
        }
        return row.schema().indexesOf(name).isEmpty() ? null : row.get(name);
    }

    /** Looks for the name as it is, and only then in other letter cases, which needs all the keys. */
    private static <V> @Nullable V byName(Map<?, V> map, StructType type, int index) {
        String name = type.field(index).name();
        V exact = map.get(name);
        if (exact != null || map.containsKey(name)) {
            return exact;
        }
        Object found = null;
        for (Object key : map.keySet()) {
            if (key instanceof String text && text.equalsIgnoreCase(name) && !isFieldOf(type, text)) {
                if (found != null) {
                    throw new SinterException(
                            "AMBIGUOUS_REFERENCE_TO_FIELDS",
                            "Both `" + found + "` and `" + key + "` could be the field `" + name + "`. Remove one.");
                }
                found = key;
            }
        }
        return found == null ? null : map.get(found);
    }

    private static boolean isFieldOf(StructType type, String name) {
        return type.indexesOf(name).stream().anyMatch(i -> type.field(i).name().equals(name));
    }

    private static @Nullable Object invoke(@Nullable Method accessor, Object record) {
        try {
            return accessor == null ? null : accessor.invoke(record);
        } catch (InvocationTargetException failed) {
            throw new SinterException(
                    "EXPRESSION_ENCODING_FAILED", accessor + " threw " + failed.getCause(), failed.getCause());
        } catch (IllegalAccessException closed) {
            throw new SinterException(
                    "EXPRESSION_ENCODING_FAILED",
                    "Sinter cannot reach " + record.getClass().getName() + ". Open its package.",
                    closed);
        }
    }
}
