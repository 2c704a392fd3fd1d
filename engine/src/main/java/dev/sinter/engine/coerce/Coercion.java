package dev.sinter.engine.coerce;

import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.ArrayType;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import dev.sinter.types.DataType.Kind;
import dev.sinter.types.DecimalType;
import dev.sinter.types.IntervalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The conversions that happen without being asked for. */
public final class Coercion {
    /** How far two types may be stretched to meet. Each level includes those before it. */
    private enum Reach {
        /** One type holds the other. */
        TIGHT,
        /** Decimals widen, or give way to doubles. */
        DECIMALS,
        /** Strings meet other atomic types. */
        STRINGS
    }

    private Coercion() {}

    /** Returns whether a function that takes {@code to} accepts {@code from}. */
    public static boolean canCastImplicitly(DataType from, DataType to, boolean ansi) {
        if (from.equals(to) || Types.isVoid(from)) {
            return true;
        }
        if (Types.isNested(from) || Types.isNested(to)) {
            return (ansi || !(from instanceof StructType) || sameShape(from, to))
                    && CastRules.partsMatch(from, to, (part, target) -> canCastImplicitly(part, target, ansi));
        }
        if (from instanceof CollatedStringType || to instanceof CollatedStringType) {
            return (Types.isText(from) && Types.isText(to))
                    ? Types.sameCollation(from, to)
                    : canCastImplicitly(Types.uncollated(from), Types.uncollated(to), ansi);
        }
        if (from.kind() == Kind.STRING) {
            return ansi
                    ? !Types.isVoid(to) && Types.isOrderable(to)
                    : Types.isNumeric(to) || CastRules.isDateTime(to) || to.kind() == Kind.BINARY;
        }
        return to.kind() == Kind.STRING
                || from.kind() == to.kind()
                || (Types.isNumeric(from) && Types.isNumeric(to))
                || (CastRules.isDateTime(from) && CastRules.isDateTime(to));
    }

    /** Returns the type in which the branches of a CASE or the elements of an array meet, or null if there is none. */
    public static @Nullable DataType commonType(List<DataType> types, boolean ansi) {
        if (ansi) {
            return meetAll(types, Reach.STRINGS, true);
        }
        // Strings go first, as a date and a number each meet a string but not one another.
        List<DataType> stringsFirst = new ArrayList<>(types);
        stringsFirst.sort(Comparator.comparing(type -> !holdsStrings(type)));
        return meetAll(stringsFirst, Reach.STRINGS, false);
    }

    /** Returns the type in which values meet with no conversion of strings, as those of greatest do; null if none. */
    public static @Nullable DataType commonTypeOfLikeValues(List<DataType> types, boolean ansi) {
        return meetAll(types, Reach.DECIMALS, ansi);
    }

    /** Returns the type in which two terms are compared by {@code =} or {@code <}, or null if there is none. */
    public static @Nullable DataType comparisonType(Term left, Term right, boolean ansi) {
        DataType first = left.type();
        DataType second = right.type();
        if (first.equals(second) || sameShape(first, second)) {
            return first;
        }
        if (Types.isNested(first) || Types.isNested(second)) {
            return meet(first, second, Reach.TIGHT, ansi);
        }
        if (first instanceof CollatedStringType || second instanceof CollatedStringType) {
            return withCollation(
                    first, second, comparedWithString(Types.uncollated(Types.isText(first) ? second : first), ansi));
        }
        if (first.kind() == Kind.STRING || second.kind() == Kind.STRING) {
            return comparedWithString(first.kind() == Kind.STRING ? second : first, ansi);
        }
        return first instanceof DecimalType || second instanceof DecimalType
                ? meet(leastType(left), leastType(right), Reach.DECIMALS, ansi)
                : meet(first, second, Reach.TIGHT, ansi);
    }

    /** As {@link #comparisonType}, for equality, which with ANSI mode off also compares booleans with numbers. */
    public static @Nullable DataType equalityType(Term left, Term right, boolean ansi) {
        if (!ansi && left.type().kind() == Kind.BOOLEAN && Types.isNumeric(right.type())) {
            return right.type();
        }
        if (!ansi && right.type().kind() == Kind.BOOLEAN && Types.isNumeric(left.type())) {
            return left.type();
        }
        return comparisonType(left, right, ansi);
    }

    /** Returns the type in which the value and the list of an {@code IN} are compared, or null if there is none. */
    public static @Nullable DataType membershipType(List<DataType> types, boolean ansi) {
        DataType first = types.get(0);
        return types.stream().allMatch(type -> sameShape(first, type)) ? first : commonType(types, ansi);
    }

    /** Returns the type in which an element meets those of an array, with no conversion of strings; null if none. */
    public static @Nullable DataType elementType(DataType left, DataType right, boolean ansi) {
        return meet(left, right, Reach.DECIMALS, ansi);
    }

    /** Returns the type in which the values of one column of {@code VALUES} or {@code UNPIVOT} meet, in either mode; null if none. */
    public static @Nullable DataType columnType(DataType left, DataType right) {
        return meet(left, right, Reach.DECIMALS, false);
    }

    /** As {@link #elementType} with ANSI mode off, but a decimal meets only itself and the integers that it holds. */
    public static @Nullable DataType tightestType(DataType left, DataType right) {
        return meet(left, right, Reach.TIGHT, false);
    }

    /** Returns whether two types differ in nothing but the names of their fields. */
    public static boolean sameShape(DataType left, DataType right) {
        return left.equals(right) || CastRules.partsMatch(left, right, Coercion::sameShape);
    }

    private static boolean holdsStrings(DataType type) {
        return type instanceof ArrayType array ? holdsStrings(array.elementType()) : Types.isText(type);
    }

    /** Beside a decimal, an integer literal counts only the digits that it has. */
    private static DataType leastType(Term term) {
        boolean counted = Types.isIntegral(term.type()) && term.type().kind() != Kind.TINYINT;
        return counted && term instanceof Literal literal && !literal.isNull()
                ? DecimalType.of(BigDecimal.valueOf(literal.longValue()).precision(), 0)
                : term.type();
    }

    private static @Nullable DataType comparedWithString(DataType other, boolean ansi) {
        if (other instanceof IntervalType || !Types.isOrderable(other)) {
            return null;
        }
        if (Types.isVoid(other)) {
            return DataType.STRING;
        }
        if (other instanceof DecimalType || (ansi && Types.isFloating(other))) {
            return DataType.DOUBLE;
        }
        return ansi && Types.isIntegral(other) ? DataType.BIGINT : other;
    }

    private static @Nullable DataType meetAll(List<DataType> types, Reach reach, boolean ansi) {
        DataType common = DataType.VOID;
        for (int i = 0; common != null && i < types.size(); i++) {
            common = meet(common, types.get(i), reach, ansi);
        }
        return common;
    }

    private static @Nullable DataType meet(DataType left, DataType right, Reach reach, boolean ansi) {
        if (left.equals(right) || Types.isVoid(right)) {
            return left;
        }
        if (Types.isVoid(left)) {
            return right;
        }
        if (Types.isNested(left) || Types.isNested(right)) {
            return meetParts(left, right, (first, second) -> meet(first, second, reach, ansi));
        }
        if (left instanceof CollatedStringType || right instanceof CollatedStringType) {
            return withCollation(left, right, meet(Types.uncollated(left), Types.uncollated(right), reach, ansi));
        }
        if (left.kind() == Kind.STRING && right.kind() == Kind.STRING) {
            return DataType.STRING;
        }
        if (left instanceof IntervalType first && right instanceof IntervalType second && left.kind() == right.kind()) {
            return IntervalType.of(
                    Collections.min(List.of(first.start(), second.start())),
                    Collections.max(List.of(first.end(), second.end())));
        }
        if (Types.isNumeric(left) && Types.isNumeric(right)) {
            return meetNumbers(left, right, reach, ansi);
        }
        if (CastRules.isDateTime(left) && CastRules.isDateTime(right)) {
            return left.kind() == Kind.TIMESTAMP || right.kind() == Kind.TIMESTAMP
                    ? DataType.TIMESTAMP
                    : DataType.TIMESTAMP_NTZ;
        }
        if (reach != Reach.STRINGS || (left.kind() != Kind.STRING && right.kind() != Kind.STRING)) {
            return null;
        }
        DataType other = left.kind() == Kind.STRING ? right : left;
        if (ansi) {
            return other.equals(DataType.VARIANT) ? other : comparedWithString(other, true);
        }
        return other.kind() == Kind.BOOLEAN || other.kind() == Kind.BINARY ? null : DataType.STRING;
    }

    /** Returns where two atomic types meet, given where they would without their collations. */
    private static @Nullable DataType withCollation(DataType left, DataType right, @Nullable DataType plain) {
        if (Types.isText(left) && Types.isText(right)) {
            return Types.sameCollation(left, right) ? left : null;
        }
        return !DataType.STRING.equals(plain) ? plain : Types.isText(left) ? left : right;
    }

    private static @Nullable DataType meetNumbers(DataType left, DataType right, Reach reach, boolean ansi) {
        DataType later = left.kind().compareTo(right.kind()) > 0 ? left : right;
        if (!(later instanceof DecimalType)) {
            return ansi && later.kind() == Kind.FLOAT ? DataType.DOUBLE : later;
        }
        if (Types.isFloating(left) || Types.isFloating(right)) {
            return reach == Reach.TIGHT ? null : DataType.DOUBLE;
        }
        if (reach == Reach.TIGHT) {
            DataType earlier = later.equals(left) ? right : left;
            return Types.isIntegral(earlier) && CastRules.holds(later, earlier) ? later : null;
        }
        DecimalType first = CastRules.asDecimal(left);
        DecimalType second = CastRules.asDecimal(right);
        int whole = Math.max(first.precision() - first.scale(), second.precision() - second.scale());
        int scale = Math.min(Math.max(first.scale(), second.scale()), DecimalType.MAX_PRECISION - whole);
        return DecimalType.of(whole + scale, scale);
    }

    private static @Nullable DataType meetParts(
            DataType left, DataType right, BiFunction<DataType, DataType, @Nullable DataType> meet) {
        if (left instanceof ArrayType first && right instanceof ArrayType second) {
            DataType element = meet.apply(first.elementType(), second.elementType());
            return element == null ? null : ArrayType.of(element);
        }
        if (left instanceof MapType first && right instanceof MapType second) {
            DataType key = meet.apply(first.keyType(), second.keyType());
            DataType value = meet.apply(first.valueType(), second.valueType());
            return key == null
                            || value == null
                            || CastRules.mayGiveNull(first.keyType(), key)
                            || CastRules.mayGiveNull(second.keyType(), key)
                    ? null
                    : MapType.of(key, value);
        }
        if (!(left instanceof StructType first
                && right instanceof StructType second
                && first.size() == second.size())) {
            return null;
        }
        List<StructField> fields = new ArrayList<>();
        for (StructField field : first.fields()) {
            StructField other = second.field(fields.size());
            DataType type = meet.apply(field.type(), other.type());
            if (type == null || !field.name().equalsIgnoreCase(other.name())) {
                return null;
            }
            fields.add(StructField.of(field.name(), type));
        }
        return StructType.of(fields);
    }
}
