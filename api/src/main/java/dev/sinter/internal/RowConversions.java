package dev.sinter.internal;

import static dev.sinter.ErrorCondition.EXPRESSION_DECODING_FAILED;
import static dev.sinter.ErrorCondition.FIELD_NOT_FOUND;

import dev.sinter.SinterException;
import dev.sinter.internal.text.Nesting;
import dev.sinter.types.StructType;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns the values of rows into the caller's own records, collections and enums. */
public final class RowConversions {
    /** The classes of numbers, each of which every one before it widens to. */
    private static final List<List<Class<?>>> WIDENINGS = List.of(
            List.of(Byte.class, Short.class, Integer.class, Long.class),
            List.of(Byte.class, Short.class, Float.class, Double.class),
            List.of(Integer.class, Double.class));

    private static final ClassValue<Constructor<?>> CONSTRUCTORS = new ClassValue<>() {
        @Override
        protected Constructor<?> computeValue(Class<?> record) {
            try {
                Constructor<?> constructor = record.getDeclaredConstructor(Arrays.stream(record.getRecordComponents())
                        .map(RecordComponent::getType)
                        .toArray(Class<?>[]::new));
                constructor.trySetAccessible();
                return constructor;
            } catch (NoSuchMethodException impossible) {
                throw new LinkageError(record + " has no canonical constructor", impossible);
            }
        }
    };

    private RowConversions() {}

    /** Returns a value as an instance of a Java type. The path names it in an error. */
    public static @Nullable Object toJava(@Nullable Object value, Type type, String path) {
        try {
            return convert(value, type, path);
        } catch (StackOverflowError tooDeep) {
            throw Nesting.outOfStack("A value", tooDeep);
        }
    }

    private static @Nullable Object convert(@Nullable Object value, Type type, String path) {
        Class<?> wanted = JavaTypes.rawClass(type);
        if (wanted == Optional.class) {
            return Optional.ofNullable(convert(value, JavaTypes.argument(type, 0), path));
        } else if (value == null) {
            if (wanted.isPrimitive()) {
                throw mismatch(path, "null", type);
            }
            return null;
        } else if (value instanceof StructValue struct && wanted.isRecord()) {
            return toRecord(struct, wanted, path);
        } else if (value instanceof List<?> elements && wanted != Object.class) {
            return toCollection(elements, type, path);
        } else if (value instanceof Map<?, ?> entries && wanted == Map.class) {
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            entries.forEach((key, inner) -> map.put(
                    convert(key, JavaTypes.argument(type, 0), path + "{key}"),
                    convert(inner, JavaTypes.argument(type, 1), path + "{value}")));
            return map;
        }
        return toAtom(value, JavaTypes.boxed(wanted), type, path);
    }

    private static Object toRecord(StructValue row, Class<?> record, String path) {
        RecordComponent[] components = record.getRecordComponents();
        @Nullable Object[] values = new Object[components.length];
        for (int i = 0; i < components.length; i++) {
            String name = components[i].getName();
            values[i] = convert(
                    row.get(fieldFor(name, components, row.schema())),
                    components[i].getGenericType(),
                    path.isEmpty() ? name : path + "." + name);
        }
        return construct(record, values);
    }

    /** Returns a record of values that suit its components. */
    public static Object construct(Class<?> record, @Nullable Object[] values) {
        try {
            return CONSTRUCTORS.get(record).newInstance(values);
        } catch (InvocationTargetException refused) {
            throw new SinterException(
                    EXPRESSION_DECODING_FAILED,
                    "The constructor of " + record.getName() + " refused a row: " + refused.getCause(),
                    refused.getCause());
        } catch (ReflectiveOperationException closed) {
            throw new SinterException(
                    EXPRESSION_DECODING_FAILED,
                    "Sinter cannot reach " + record.getName() + ". Open its package.",
                    closed);
        }
    }

    /** Returns the index of the field that fills the component of a name. */
    public static int fieldFor(String name, RecordComponent[] components, StructType schema) {
        List<Integer> named = schema.indexesOf(name);
        if (named.size() == 1 && schema.field(named.get(0)).name().equals(name)) {
            return named.get(0);
        }
        int found = FieldNames.find(
                name, Arrays.stream(components).map(RecordComponent::getName).toList(), FieldNames.of(schema));
        if (found < 0) {
            throw new SinterException(
                    FIELD_NOT_FOUND,
                    "The record " + components[0].getDeclaringRecord().getName() + " needs a field `" + name
                            + "`, but the fields are " + FieldNames.of(schema) + ". Select it, or name one with AS.");
        }
        return found;
    }

    private static Object toCollection(List<?> elements, Type type, String path) {
        Class<?> wanted = JavaTypes.rawClass(type);
        List<@Nullable Object> converted = new ArrayList<>(elements.size());
        elements.forEach(element -> converted.add(convert(element, JavaTypes.argument(type, 0), path + "[]")));
        if (wanted.isArray()) {
            Object array = Array.newInstance(wanted.getComponentType(), converted.size());
            for (int i = 0; i < converted.size(); i++) {
                Array.set(array, i, converted.get(i));
            }
            return array;
        }
        return wanted == Set.class ? new LinkedHashSet<>(converted) : toAtom(converted, wanted, type, path);
    }

    private static Object toAtom(Object value, Class<?> wanted, Type type, String path) {
        if (wanted.isInstance(value)) {
            return value;
        }
        if (value instanceof Number number && widens(value.getClass(), wanted)) {
            return widen(number, wanted);
        }
        if (value instanceof BigDecimal number && wanted == BigInteger.class && number.scale() == 0) {
            return number.unscaledValue();
        }
        if (value instanceof String name && wanted.isEnum()) {
            return Arrays.stream(wanted.getEnumConstants())
                    .filter(constant -> ((Enum<?>) constant).name().equals(name))
                    .findFirst()
                    .orElseThrow(() -> mismatch(path, "'" + name + "'", type));
        }
        throw mismatch(
                path,
                value instanceof StructValue
                        ? "a struct"
                        : "a " + value.getClass().getSimpleName(),
                type);
    }

    private static boolean widens(Class<?> from, Class<?> to) {
        return WIDENINGS.stream().anyMatch(order -> order.contains(from) && order.indexOf(from) < order.indexOf(to));
    }

    private static Object widen(Number number, Class<?> wanted) {
        if (wanted == Short.class) {
            return number.shortValue();
        } else if (wanted == Integer.class) {
            return number.intValue();
        } else if (wanted == Long.class) {
            return number.longValue();
        } else if (wanted == Float.class) {
            return number.floatValue();
        }
        return number.doubleValue();
    }

    private static SinterException mismatch(String path, String found, Type type) {
        return new SinterException(
                EXPRESSION_DECODING_FAILED,
                "`" + path + "` is " + found + ", which a " + type.getTypeName()
                        + " cannot hold. Cast it, or change the Java type.");
    }
}
