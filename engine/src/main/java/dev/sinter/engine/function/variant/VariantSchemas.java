package dev.sinter.engine.function.variant;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.CastRules;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.function.document.SchemaText;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.text.TypeParser;
import dev.sinter.internal.variant.VariantReader;
import dev.sinter.types.ArrayType;
import dev.sinter.types.CharType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out the narrowest type that holds some variants. An object is a struct of its sorted keys. */
public final class VariantSchemas {
    /** Stands for UUID, which is no type of SQL's. */
    private static final DataType UUID_TYPE = CharType.of(36);

    private VariantSchemas() {}

    /** Returns a variant's type as DDL, for {@link #merged}. */
    public static Slice typeOf(Slice variant, VariantParts parts, Slice result) {
        VariantReader reader = parts.read(variant);
        return result.clear()
                .append(StructType.of(StructField.of("value", infer(reader, reader.root(), 0)))
                        .toDdl());
    }

    /** Returns the type that holds an array of those that {@link #typeOf} gave. */
    public static Slice merged(Slice types, Slice result) {
        DataType common = DataType.VOID;
        for (int index = 0; index < types.intAt(0); index++) {
            common = merge(
                    common,
                    TypeParser.parseTableSchema(
                                    Rows.element(types, index, result).toString())
                            .field(0)
                            .type());
        }
        return result.clear().append(print(common));
    }

    public static Slice of(Slice variant, VariantParts parts, Slice result) {
        VariantReader reader = parts.read(variant);
        return result.clear().append(print(infer(reader, reader.root(), 0)));
    }

    public static boolean isValid(Slice variant, VariantParts parts) {
        try {
            VariantReader reader = parts.read(variant);
            infer(reader, reader.root(), 0);
            return true;
        } catch (SinterException malformed) {
            return false;
        }
    }

    private static DataType infer(VariantReader reader, int at, int depth) {
        reader.visit(depth);
        reader.size(at);
        return switch (reader.kind(at)) {
            case NULL -> DataType.VOID;
            case BOOLEAN -> DataType.BOOLEAN;
            case INTEGER -> DataType.BIGINT;
            case DOUBLE -> DataType.DOUBLE;
            case FLOAT -> DataType.FLOAT;
            case DECIMAL -> {
                BigDecimal value = reader.decimal(at);
                int scale = Math.max(0, value.scale());
                yield DecimalType.of(Math.max(scale, value.setScale(scale).precision()), scale);
            }
            case DATE -> DataType.DATE;
            case TIMESTAMP -> DataType.TIMESTAMP;
            case TIMESTAMP_NTZ -> DataType.TIMESTAMP_NTZ;
            case BINARY -> DataType.BINARY;
            case STRING -> DataType.STRING;
            case UUID -> UUID_TYPE;
            case ARRAY -> {
                DataType element = DataType.VOID;
                for (int index = 0; index < reader.count(at); index++) {
                    element = merge(element, infer(reader, reader.member(at, index), depth + 1));
                }
                yield ArrayType.of(element);
            }
            case OBJECT -> {
                Map<String, DataType> fields = new TreeMap<>();
                for (int index = 0; index < reader.count(at); index++) {
                    fields.put(reader.key(at, index), infer(reader, reader.member(at, index), depth + 1));
                }
                yield structOf(fields);
            }
        };
    }

    private static StructType structOf(Map<String, DataType> fields) {
        return StructType.of(fields.entrySet().stream()
                .map(field -> StructField.of(field.getKey(), field.getValue()))
                .toList());
    }

    private static DataType merge(DataType left, DataType right) {
        if (left.equals(right) || Types.isVoid(left) || Types.isVoid(right)) {
            return Types.isVoid(left) ? right : left;
        }
        if (left instanceof ArrayType && right instanceof ArrayType) {
            return ArrayType.of(merge(Types.elementOf(left), Types.elementOf(right)));
        }
        if (left instanceof StructType first && right instanceof StructType second) {
            Map<String, DataType> fields = new TreeMap<>();
            Stream.concat(first.fields().stream(), second.fields().stream())
                    .forEach(field -> fields.merge(field.name(), field.type(), VariantSchemas::merge));
            return structOf(fields);
        }
        DataType common = left.kind() == DataType.Kind.STRING ? null : Coercion.columnType(left, right);
        boolean losesDigits =
                common instanceof DecimalType && !(CastRules.holds(common, left) && CastRules.holds(common, right));
        return common == null ? DataType.VARIANT : losesDigits ? DataType.DOUBLE : common;
    }

    private static String print(DataType type) {
        if (type instanceof StructType struct) {
            return struct.fields().stream()
                    .map(field -> SchemaText.quoted(field.name()) + ": " + print(field.type()))
                    .collect(Collectors.joining(", ", "OBJECT<", ">"));
        }
        return type instanceof ArrayType array
                ? "ARRAY<" + print(array.elementType()) + ">"
                : type.equals(UUID_TYPE) ? "UUID" : type.toString().toUpperCase(Locale.ROOT);
    }
}
