package dev.sinter.internal;

import static dev.sinter.ErrorCondition.ENCODER_NOT_FOUND;

import dev.sinter.CalendarInterval;
import dev.sinter.SinterException;
import dev.sinter.Variant;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.IntervalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.lang.invoke.MethodType;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The SQL types that Java types stand for, as in Spark's encoders. */
public final class JavaTypes {
    private static final Map<Class<?>, DataType> ATOMS = Map.ofEntries(
            Map.entry(Boolean.class, DataType.BOOLEAN),
            Map.entry(Byte.class, DataType.TINYINT),
            Map.entry(Short.class, DataType.SMALLINT),
            Map.entry(Integer.class, DataType.INT),
            Map.entry(Long.class, DataType.BIGINT),
            Map.entry(Float.class, DataType.FLOAT),
            Map.entry(Double.class, DataType.DOUBLE),
            Map.entry(String.class, DataType.STRING),
            Map.entry(byte[].class, DataType.BINARY),
            Map.entry(Variant.class, DataType.VARIANT),
            Map.entry(CalendarInterval.class, DataType.CALENDAR_INTERVAL),
            Map.entry(BigDecimal.class, DecimalType.of(DecimalType.MAX_PRECISION, 18)),
            Map.entry(LocalDate.class, DataType.DATE),
            Map.entry(Instant.class, DataType.TIMESTAMP),
            Map.entry(LocalDateTime.class, DataType.TIMESTAMP_NTZ),
            Map.entry(Period.class, IntervalType.of(IntervalType.Unit.YEAR, IntervalType.Unit.MONTH)),
            Map.entry(Duration.class, IntervalType.of(IntervalType.Unit.DAY, IntervalType.Unit.SECOND)));

    private JavaTypes() {}

    public static DataType toSql(Type type) {
        return toSql(type, new HashSet<>());
    }

    private static DataType toSql(Type type, Set<Class<?>> enclosing) {
        Class<?> raw = boxed(rawClass(type));
        if (ATOMS.containsKey(raw)) {
            return ATOMS.get(raw);
        } else if (raw == BigInteger.class) {
            return DecimalType.of(DecimalType.MAX_PRECISION, 0);
        } else if (raw.isEnum()) {
            return DataType.STRING;
        } else if (raw == Optional.class) {
            return toSql(argument(type, 0), enclosing);
        } else if (raw.isArray() || Collection.class.isAssignableFrom(raw)) {
            return ArrayType.of(toSql(argument(type, 0), enclosing));
        } else if (Map.class.isAssignableFrom(raw)) {
            return MapType.of(toSql(argument(type, 0), enclosing), toSql(argument(type, 1), enclosing));
        } else if (!raw.isRecord() || !enclosing.add(raw)) {
            throw new SinterException(
                    ENCODER_NOT_FOUND,
                    type.getTypeName() + (raw.isRecord() ? " holds itself, and so" : "")
                            + " stands for no SQL type. Use numbers, strings, java.time values, collections and records,"
                            + " or give the schema yourself.");
        }
        List<StructField> fields = new ArrayList<>();
        for (RecordComponent component : raw.getRecordComponents()) {
            fields.add(StructField.of(component.getName(), toSql(component.getGenericType(), enclosing)));
        }
        enclosing.remove(raw);
        return StructType.of(fields);
    }

    static Type upperBound(Type type) {
        return type instanceof WildcardType wildcard ? wildcard.getUpperBounds()[0] : type;
    }

    public static Class<?> rawClass(Type declared) {
        Type type = upperBound(declared);
        if (type instanceof ParameterizedType generic) {
            return rawClass(generic.getRawType());
        } else if (type instanceof GenericArrayType array) {
            return rawClass(array.getGenericComponentType()).arrayType();
        }
        return type instanceof Class<?> plain ? plain : Object.class;
    }

    /** Returns a type argument, or an array's component type; {@code Object} if it is unknown. */
    public static Type argument(Type declared, int index) {
        Type type = upperBound(declared);
        if (type instanceof GenericArrayType array) {
            return array.getGenericComponentType();
        } else if (type instanceof Class<?> plain && plain.isArray()) {
            return plain.getComponentType();
        }
        return type instanceof ParameterizedType generic && index < generic.getActualTypeArguments().length
                ? generic.getActualTypeArguments()[index]
                : Object.class;
    }

    public static Class<?> boxed(Class<?> type) {
        return MethodType.methodType(type).wrap().returnType();
    }

    /** Returns the class that the values of a type are read as, if it is one that holds no others. */
    static @Nullable Class<?> atomicClassOf(DataType type) {
        for (Map.Entry<Class<?>, DataType> atom : ATOMS.entrySet()) {
            if (atom.getValue().kind() == type.kind()) {
                return atom.getKey();
            }
        }
        return null;
    }
}
