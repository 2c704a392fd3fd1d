package dev.sinter.memory.agrona;

import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.internal.FieldNames;
import dev.sinter.spi.format.Need;
import dev.sinter.types.StructType;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Takes the needed fields, and only those, from the objects that a caller may give for a row or a struct. */
final class JavaStructs {
    /** The accessors of each record class, by the names of its components. */
    private static final ClassValue<Map<String, Method>> ACCESSORS = new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> record) {
            Map<String, Method> accessors = new LinkedHashMap<>();
            for (RecordComponent component : record.getRecordComponents()) {
                Method accessor = component.getAccessor();
                accessor.trySetAccessible();
                accessors.put(component.getName(), accessor);
            }
            return accessors;
        }
    };

    private JavaStructs() {}

    /** Returns the fields, with null for one that is not needed; or null if the value is no such struct. */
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
            return i -> ofRow(row, type, i);
        } else if (value instanceof Record) {
            Map<String, Method> accessors = ACCESSORS.get(value.getClass());
            return i -> invoke(accessorOf(value, accessors, type, i), value);
        }
        return null;
    }

    private static @Nullable Object ofRow(Row row, StructType type, int index) {
        String name = type.field(index).name();
        if (index < row.size() && row.schema().field(index).name().equals(name)) {
            return row.get(index);
        }
        List<Integer> named = row.schema().indexesOf(name);
        int found = named.size() == 1
                ? named.get(0)
                : FieldNames.find(name, FieldNames.of(type), FieldNames.of(row.schema()));
        return found < 0 ? null : row.get(found);
    }

    private static Method accessorOf(Object record, Map<String, Method> accessors, StructType type, int index) {
        String name = type.field(index).name();
        Method exact = accessors.get(name);
        if (exact != null) {
            return exact;
        }
        List<String> components = List.copyOf(accessors.keySet());
        int found = FieldNames.find(name, FieldNames.of(type), components);
        if (found < 0) {
            throw new SinterException(
                    "FIELD_NOT_FOUND",
                    "The record " + record.getClass().getName() + " has no component for the field `" + name
                            + "`, only " + components + ". Add it, or rename the field.");
        }
        return Objects.requireNonNull(accessors.get(components.get(found)));
    }

    /** Looks for the name as it is, and only then in other letter cases, which needs all the keys. */
    private static @Nullable Object byName(Map<?, ?> map, StructType type, int index) {
        String name = type.field(index).name();
        Object exact = map.get(name);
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

    private static @Nullable Object invoke(Method accessor, Object record) {
        try {
            return accessor.invoke(record);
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
