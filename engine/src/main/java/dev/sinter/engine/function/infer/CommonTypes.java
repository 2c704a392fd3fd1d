package dev.sinter.engine.function.infer;

import dev.sinter.engine.coerce.CastRules;
import dev.sinter.engine.term.Types;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** The types that hold the values of two others. */
public final class CommonTypes {
    private CommonTypes() {}

    /** Returns the narrowest type for the texts of two others, which at worst is a string. Structs are merged by name. */
    public static DataType of(DataType a, DataType b) {
        if (a instanceof ArrayType first && b instanceof ArrayType second) {
            return ArrayType.of(of(first.elementType(), second.elementType()));
        }
        if (a instanceof StructType first && b instanceof StructType second) {
            return merge(first, second, CommonTypes::of);
        }
        if (a.equals(b) || b.equals(DataType.VOID)) {
            return a;
        }
        if (a.equals(DataType.VOID)) {
            return b;
        }
        if (Types.isNumeric(a) && Types.isNumeric(b)) {
            return ofNumbers(a, b);
        }
        return isTime(a) && isTime(b) ? DataType.TIMESTAMP : DataType.STRING;
    }

    /** Returns the fields of two structs in the order of their names, with one type for those that both have. */
    public static StructType merge(StructType a, StructType b, BinaryOperator<DataType> common) {
        Map<String, StructField> fields = new TreeMap<>();
        a.fields().forEach(field -> fields.put(field.name(), field));
        for (StructField field : b.fields()) {
            fields.merge(
                    field.name(),
                    field,
                    (known, other) -> StructField.of(known.name(), common.apply(known.type(), other.type())));
        }
        return StructType.of(List.copyOf(fields.values()));
    }

    /** Makes strings of what was only ever null, unless that is dropped, and returns null for what has no field at all. */
    public static @Nullable DataType settle(DataType type, boolean dropsNullFields) {
        if (type instanceof ArrayType array) {
            DataType element = settle(array.elementType(), dropsNullFields);
            return element == null ? null : ArrayType.of(element);
        }
        if (!(type instanceof StructType struct)) {
            return !type.equals(DataType.VOID) ? type : dropsNullFields ? null : DataType.STRING;
        }
        List<StructField> fields = new ArrayList<>();
        for (StructField field : struct.fields()) {
            DataType settled = settle(field.type(), dropsNullFields);
            if (settled != null) {
                fields.add(StructField.of(field.name(), settled));
            }
        }
        return fields.isEmpty() ? null : StructType.of(fields);
    }

    private static DataType ofNumbers(DataType a, DataType b) {
        if (a.equals(DataType.DOUBLE) || b.equals(DataType.DOUBLE)) {
            return DataType.DOUBLE;
        }
        if (!(a instanceof DecimalType) && !(b instanceof DecimalType)) {
            return DataType.BIGINT;
        }
        DecimalType first = CastRules.asDecimal(a);
        DecimalType second = CastRules.asDecimal(b);
        return decimal(
                Math.max(first.precision() - first.scale(), second.precision() - second.scale()),
                Math.max(first.scale(), second.scale()));
    }

    /** Returns a decimal with so many digits on each side of the point, or a double if there is none. */
    public static DataType decimal(long wholeDigits, long scale) {
        long precision = Math.max(0, wholeDigits) + scale;
        return scale < 0 || precision > DecimalType.MAX_PRECISION
                ? DataType.DOUBLE
                : DecimalType.of((int) Math.max(1, precision), (int) scale);
    }

    /** Returns the decimal that has the digits of a number, or a double if there is none. */
    public static DataType decimal(BigDecimal number) {
        return decimal((long) number.precision() - number.scale(), number.scale());
    }

    public static boolean isTime(DataType type) {
        return type.equals(DataType.DATE) || type.equals(DataType.TIMESTAMP);
    }
}
