package dev.sinter.engine.coerce;

import dev.sinter.engine.term.Types;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import dev.sinter.types.DataType.Kind;
import dev.sinter.types.DecimalType;
import dev.sinter.types.IntervalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** Which casts exist, and which of them lose nothing. */
public final class CastRules {
    private CastRules() {}

    public static boolean allows(DataType from, DataType to, CastMode mode) {
        if (CollatedStringType.isIn(from) || CollatedStringType.isIn(to)) {
            return allows(Types.uncollated(from), Types.uncollated(to), mode);
        }
        if (from.equals(to) || Types.isVoid(from) || to.kind() == Kind.STRING) {
            return true;
        }
        if (from.equals(DataType.VARIANT) || to.equals(DataType.VARIANT)) {
            return from.equals(DataType.VARIANT) ? fitsVariant(to, true) : fitsVariant(from, false);
        }
        if (Types.isNested(from) || Types.isNested(to)) {
            boolean losesKeys = mode != CastMode.ANSI
                    && from instanceof MapType source
                    && to instanceof MapType target
                    && mayGiveNull(source.keyType(), target.keyType());
            // Within a nested value, try_cast has the conversions of legacy mode too.
            CastMode ofParts = mode == CastMode.TRY ? CastMode.LEGACY : mode;
            return !losesKeys && partsMatch(from, to, (part, target) -> allows(part, target, ofParts));
        }
        if (from.kind() == Kind.STRING) {
            return !Types.isVoid(to);
        }
        return allowsInEveryMode(from, to) || (mode == CastMode.LEGACY && allowsOnlyInLegacyMode(from, to));
    }

    /** Returns whether a variant can hold the values of a type. Structs and maps lose their order in one, so no cast puts them in. */
    public static boolean fitsVariant(DataType type, boolean withObjects) {
        return !Types.contains(
                type,
                part -> Types.isVoid(part)
                        || part instanceof IntervalType
                        || part.equals(DataType.CALENDAR_INTERVAL)
                        || (part instanceof StructType && !withObjects)
                        || (part instanceof MapType map
                                && !(withObjects && map.keyType().equals(DataType.STRING))));
    }

    /** Returns whether a cast keeps every value, as Spark reckons it. */
    public static boolean losesNothing(DataType from, DataType to) {
        if (Types.isNested(from) || Types.isNested(to)) {
            return Types.isVoid(from) || partsMatch(from, to, CastRules::losesNothing);
        }
        if (isExact(from) && isExact(to)) {
            return holds(to, from);
        }
        boolean widens =
                Types.isFloating(to) && Types.isNumeric(from) && from.kind().compareTo(to.kind()) < 0;
        return from.kind() == to.kind()
                || Types.isVoid(from)
                || Types.isText(to)
                || widens
                || (isDateTime(from) && isDateTime(to) && to.kind() != Kind.DATE);
    }

    /** Returns whether {@code INSERT} converts one atomic type to another, under the ANSI policy. */
    public static boolean isAssignable(DataType from, DataType to) {
        return Types.isVoid(from)
                || from.kind() == to.kind()
                || (to.kind() == Kind.STRING && !Types.isNested(from))
                || (Types.isNumeric(from) && Types.isNumeric(to))
                || (isDateTime(from) && isDateTime(to));
    }

    private static boolean allowsInEveryMode(DataType from, DataType to) {
        return switch (to.kind()) {
            case BOOLEAN -> Types.isNumeric(from);
            case TINYINT, SMALLINT, INT, BIGINT, DECIMAL, FLOAT, DOUBLE ->
                Types.isNumeric(from)
                        || from.kind() == Kind.BOOLEAN
                        || from.kind() == Kind.TIMESTAMP
                        || (from instanceof IntervalType && isExact(to));
            case TIMESTAMP -> isDateTime(from) || Types.isNumeric(from);
            case DATE, TIMESTAMP_NTZ -> isDateTime(from);
            case YEAR_MONTH_INTERVAL, DAY_TIME_INTERVAL -> from.kind() == to.kind() || isExact(from);
            case VOID, STRING, COLLATED_STRING, BINARY, ARRAY, MAP, STRUCT, CALENDAR_INTERVAL, VARIANT -> false;
        };
    }

    private static boolean allowsOnlyInLegacyMode(DataType from, DataType to) {
        return switch (from.kind()) {
            case TINYINT, SMALLINT, INT, BIGINT -> to.kind() == Kind.BINARY;
            case BOOLEAN -> to.kind() == Kind.TIMESTAMP;
            case DATE -> to.kind() == Kind.BOOLEAN || Types.isNumeric(to);
            case TIMESTAMP -> to.kind() == Kind.BOOLEAN;
            default -> false;
        };
    }

    /** Returns whether Spark reckons that a cast can turn a value into null, which a map's key must never become. */
    public static boolean mayGiveNull(DataType from, DataType to) {
        if (Types.isVoid(from) || from.equals(to) || Types.isText(to)) {
            return false;
        }
        if (to instanceof DecimalType decimal) {
            return from.kind() == Kind.BOOLEAN
                    ? wholeDigits(decimal) == 0
                    : !isExact(from) || !(holds(to, from) || wholeDigits(decimal) > wholeDigits(asDecimal(from)));
        }
        return switch (from.kind()) {
            case STRING, COLLATED_STRING -> to.kind() != Kind.BINARY;
            case DATE -> to.kind() != Kind.TIMESTAMP;
            case TIMESTAMP -> Types.isIntegral(to) && to.kind() != Kind.BIGINT;
            case FLOAT, DOUBLE -> Types.isIntegral(to) || to.kind() == Kind.TIMESTAMP;
            case DECIMAL -> Types.isIntegral(to);
            case VOID, BOOLEAN, TINYINT, SMALLINT, INT, BIGINT, BINARY, TIMESTAMP_NTZ -> to.kind() == Kind.DATE;
            case VARIANT -> true;
            case YEAR_MONTH_INTERVAL, DAY_TIME_INTERVAL, CALENDAR_INTERVAL, ARRAY, MAP, STRUCT -> false;
        };
    }

    /** Returns whether two types are nested in the same way, with each pair of their parts passing the test. */
    public static boolean partsMatch(DataType left, DataType right, BiPredicate<DataType, DataType> test) {
        if (left.kind() != right.kind() || !Types.isNested(left)) {
            return false;
        }
        List<DataType> first = Types.parts(left);
        List<DataType> second = Types.parts(right);
        return first.size() == second.size()
                && IntStream.range(0, first.size()).allMatch(i -> test.test(first.get(i), second.get(i)));
    }

    public static boolean isDateTime(DataType type) {
        return type.kind() == Kind.DATE || type.kind() == Kind.TIMESTAMP || type.kind() == Kind.TIMESTAMP_NTZ;
    }

    /** Returns whether a type is an integer or a decimal. */
    public static boolean isExact(DataType type) {
        return Types.isIntegral(type) || type instanceof DecimalType;
    }

    /** Returns whether one exact type has every value of another. */
    public static boolean holds(DataType wide, DataType narrow) {
        if (!(wide instanceof DecimalType decimal)) {
            return Types.isIntegral(narrow) && wide.kind().compareTo(narrow.kind()) >= 0;
        }
        DecimalType other = asDecimal(narrow);
        return decimal.scale() >= other.scale() && wholeDigits(decimal) >= wholeDigits(other);
    }

    /** Returns the decimal that stands for an exact type. */
    public static DecimalType asDecimal(DataType exact) {
        return switch (exact.kind()) {
            case TINYINT -> DecimalType.of(3, 0);
            case SMALLINT -> DecimalType.of(5, 0);
            case INT -> DecimalType.of(10, 0);
            case BIGINT -> DecimalType.of(20, 0);
            case DECIMAL -> (DecimalType) exact;
            default -> throw Types.unexpected(exact);
        };
    }

    private static int wholeDigits(DecimalType type) {
        return type.precision() - type.scale();
    }
}
