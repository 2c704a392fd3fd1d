package dev.sinter.engine.term;

import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.vector.PhysicalType;
import dev.sinter.types.ArrayType;
import dev.sinter.types.BoundedStringType;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Questions about types that every stage asks. */
public final class Types {
    private Types() {}

    public static boolean isVoid(DataType type) {
        return type.kind() == DataType.Kind.VOID;
    }

    public static boolean isIntegral(DataType type) {
        return switch (type.kind()) {
            case TINYINT, SMALLINT, INT, BIGINT -> true;
            default -> false;
        };
    }

    public static boolean isFloating(DataType type) {
        return type.kind() == DataType.Kind.FLOAT || type.kind() == DataType.Kind.DOUBLE;
    }

    /** Returns whether values are held as ints or longs, as dates and short decimals are too. */
    public static boolean isHeldAsInteger(DataType type) {
        return carrier(type) == int.class || carrier(type) == long.class;
    }

    public static boolean isNumeric(DataType type) {
        return isIntegral(type) || isFloating(type) || type instanceof DecimalType;
    }

    public static boolean isNested(DataType type) {
        return type instanceof ArrayType || type instanceof MapType || type instanceof StructType;
    }

    /** Returns whether values can be compared, which all can but maps, variants, calendar intervals and what holds one. */
    public static boolean isOrderable(DataType type) {
        return !contains(
                type,
                part -> part instanceof MapType
                        || part.equals(DataType.VARIANT)
                        || part.equals(DataType.CALENDAR_INTERVAL));
    }

    public static boolean hasMap(DataType type) {
        return contains(type, MapType.class::isInstance);
    }

    /** Equal variants may differ in their bytes, so they can be neither grouped nor hashed. */
    public static boolean hasVariant(DataType type) {
        return contains(type, DataType.VARIANT::equals);
    }

    /** Returns whether the type, or any type within it, passes the test. */
    public static boolean contains(DataType type, Predicate<DataType> test) {
        return test.test(type) || parts(type).stream().anyMatch(part -> contains(part, test));
    }

    public static DataType elementOf(DataType array) {
        return ((ArrayType) array).elementType();
    }

    /** Returns the types directly within a type, numbered as the parts of a {@code Need} are. */
    public static List<DataType> parts(DataType type) {
        if (type instanceof ArrayType array) {
            return List.of(array.elementType());
        }
        if (type instanceof MapType map) {
            return List.of(map.keyType(), map.valueType());
        }
        return type instanceof StructType struct
                ? struct.fields().stream().map(StructField::type).toList()
                : List.of();
    }

    /** Returns the failure for a type that a switch has no case for, which is a fault in the engine. */
    public static IllegalArgumentException unexpected(DataType type) {
        return new IllegalArgumentException("unexpected type " + type);
    }

    /** Returns the class in which generated code holds a value of this type. */
    public static Class<?> carrier(DataType type) {
        return switch (PhysicalType.of(type)) {
            case NONE, BOOLEAN -> boolean.class;
            case BYTE, SHORT, INT -> int.class;
            case LONG -> long.class;
            case FLOAT -> float.class;
            case DOUBLE -> double.class;
            case WIDE_DECIMAL -> Int128.class;
            case BYTES, ARRAY, MAP, STRUCT -> Slice.class;
        };
    }

    /** Returns a type like a nested one, with each of its parts changed. Any other type stays as it is. */
    public static DataType mapParts(DataType type, UnaryOperator<DataType> change) {
        if (type instanceof ArrayType array) {
            return ArrayType.of(change.apply(array.elementType()));
        }
        if (type instanceof MapType map) {
            return MapType.of(change.apply(map.keyType()), change.apply(map.valueType()));
        }
        return type instanceof StructType struct
                ? StructType.of(struct.fields().stream()
                        .map(field -> StructField.of(field.name(), change.apply(field.type())))
                        .toList())
                : type;
    }

    /** Returns a declared type as files hold it: with {@code STRING} for each {@code CHAR} and {@code VARCHAR}. */
    public static DataType unbounded(DataType type) {
        return type instanceof BoundedStringType ? DataType.STRING : mapParts(type, Types::unbounded);
    }

    /** Returns whether a type is a string, with or without a collation. */
    public static boolean isText(DataType type) {
        return type.kind() == DataType.Kind.STRING || type instanceof CollatedStringType;
    }

    /** Returns a type with {@code STRING} for each collated string in it. */
    public static DataType uncollated(DataType type) {
        if (!CollatedStringType.isIn(type)) {
            return type;
        }
        return type instanceof CollatedStringType ? DataType.STRING : mapParts(type, Types::uncollated);
    }

    /** Returns whether a type is or holds a string that does not compare by its bytes. */
    public static boolean needsCollator(DataType type) {
        return CollatedStringType.isIn(type)
                && contains(
                        type,
                        part -> part instanceof CollatedStringType && !part.equals(CollatedStringType.UTF8_BINARY));
    }

    /** Returns whether two types are strings that compare alike. */
    public static boolean sameCollation(DataType left, DataType right) {
        return isText(left) && isText(right) && (left.equals(right) || !(needsCollator(left) || needsCollator(right)));
    }

    /** Returns a type with another type of string for each {@code STRING} in it. */
    public static DataType collated(DataType type, DataType string) {
        if (!(string instanceof CollatedStringType)) {
            return type;
        }
        return type.equals(DataType.STRING) ? string : mapParts(type, part -> collated(part, string));
    }
}
