package dev.sinter.engine.function.variant;

import static dev.sinter.ErrorCondition.VARIANT_DUPLICATE_KEY;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Methods;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.nested.GetField;
import dev.sinter.engine.function.nested.MakeArray;
import dev.sinter.engine.function.nested.MapHalf;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.FieldNames;
import dev.sinter.internal.variant.VariantEncoding;
import dev.sinter.internal.variant.VariantReader;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.StructType;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/** Builds the conversion of a value to a variant. The parts of a nested value are converted first, and then joined. */
public record ToVariant(Binder binder, int position) {
    public Term convert(Term given) {
        Term value = Retype.withoutChar(given);
        DataType type = value.type();
        return switch (type.kind()) {
            case VOID -> Literal.nullOf(DataType.VARIANT);
            case VARIANT -> value;
            case BOOLEAN -> apply("ofBoolean", List.of(value));
            case TINYINT, SMALLINT, INT, BIGINT ->
                apply("ofInteger", List.of(binder.cast(value, DataType.BIGINT, position)));
            case FLOAT -> apply("ofFloat", List.of(value));
            case DOUBLE -> apply("ofDouble", List.of(value));
            case DECIMAL -> {
                int scale = ((DecimalType) type).scale();
                yield apply(
                        "ofDecimal",
                        List.of(binder.cast(value, DecimalType.of(DecimalType.MAX_PRECISION, scale), position)),
                        scale);
            }
            case STRING, BINARY -> apply("ofBytes", List.of(value), type.equals(DataType.STRING));
            case DATE -> apply("ofDate", List.of(value));
            case TIMESTAMP -> apply("ofTimestamp", List.of(value), VariantEncoding.TIMESTAMP);
            case TIMESTAMP_NTZ -> apply("ofTimestamp", List.of(value), VariantEncoding.TIMESTAMP_NTZ);
            case ARRAY -> apply("ofArray", List.of(each(value)));
            case MAP ->
                binder.let(
                        value, map -> apply("ofObject", List.of(MapHalf.KEYS.of(map), each(MapHalf.VALUES.of(map)))));
            case STRUCT -> binder.let(value, this::struct);
            case YEAR_MONTH_INTERVAL, DAY_TIME_INTERVAL, COLLATED_STRING, CALENDAR_INTERVAL ->
                throw Types.unexpected(type);
        };
    }

    private Term each(Term array) {
        return binder.callWithLambda("transform", position, array, 1, element -> convert(element.get(0)));
    }

    private Term struct(Term struct) {
        List<String> names = FieldNames.of((StructType) struct.type());
        Term keys = MakeArray.of(names.stream().<Term>map(Literal::of).toList());
        Term values = MakeArray.of(IntStream.range(0, names.size())
                .mapToObj(field -> convert(GetField.of(struct, field)))
                .toList());
        return binder.call(
                "case", position, binder.call("isnotnull", position, struct), apply("ofObject", List.of(keys, values)));
    }

    private Term apply(String method, List<Term> arguments, Object... constants) {
        return new Call(
                MethodCall.of(Methods.only(ToVariant.class, method), binder)
                        .with(constants)
                        .named("cast"),
                DataType.VARIANT,
                arguments,
                position);
    }

    public static Slice ofBoolean(boolean value, VariantBuilder builder, Slice result) {
        builder.clear().appendBoolean(value);
        return builder.finish(result);
    }

    public static Slice ofInteger(long value, VariantBuilder builder, Slice result) {
        builder.clear().appendLong(value);
        return builder.finish(result);
    }

    public static Slice ofFloat(float value, VariantBuilder builder, Slice result) {
        return builder.clear()
                .primitive(VariantEncoding.FLOAT, Float.floatToIntBits(value), Integer.BYTES)
                .finish(result);
    }

    public static Slice ofDouble(double value, VariantBuilder builder, Slice result) {
        builder.clear().appendDouble(value);
        return builder.finish(result);
    }

    public static Slice ofDecimal(Int128 unscaled, int scale, VariantBuilder builder, Slice result) {
        builder.clear().appendDecimal(new BigDecimal(unscaled.toBigInteger(), scale));
        return builder.finish(result);
    }

    public static Slice ofBytes(Slice value, boolean isText, VariantBuilder builder, Slice result) {
        if (isText) {
            builder.clear().appendString(value);
        } else {
            builder.clear().appendBinary(value);
        }
        return builder.finish(result);
    }

    public static Slice ofDate(int days, VariantBuilder builder, Slice result) {
        return builder.clear()
                .primitive(VariantEncoding.DATE, days, Integer.BYTES)
                .finish(result);
    }

    public static Slice ofTimestamp(long micros, int type, VariantBuilder builder, Slice result) {
        return builder.clear().primitive(type, micros, Long.BYTES).finish(result);
    }

    public static Slice ofArray(Slice values, VariantBuilder builder, VariantParts parts, Slice result) {
        int first = builder.clear().open();
        for (int index = 0; index < values.intAt(0); index++) {
            builder.startElement();
            appendElement(values, index, builder, parts, result);
        }
        builder.closeArray(first);
        return builder.finish(result);
    }

    public static Slice ofObject(Slice keys, Slice values, VariantBuilder builder, VariantParts parts, Slice result) {
        int first = builder.clear().open();
        for (int index = 0; index < keys.intAt(0); index++) {
            builder.startField(Rows.element(keys, index, result));
            appendElement(values, index, builder, parts, result);
        }
        if (!builder.closeObject(first)) {
            throw new SinterException(
                    VARIANT_DUPLICATE_KEY, "An object cannot have one key twice. Rename one of the fields.");
        }
        return builder.finish(result);
    }

    private static void appendElement(
            Slice array, int index, VariantBuilder builder, VariantParts parts, Slice scratch) {
        if (Rows.isNull(array, RowLayout.WORD, index)) {
            builder.appendNull();
        } else {
            VariantReader element = parts.read(Rows.element(array, index, scratch));
            builder.append(element, element.root(), 1);
        }
    }
}
