package dev.sinter.engine.function.json;

import static dev.sinter.engine.function.json.TypedReader.UNFIT;

import com.fasterxml.jackson.core.Base64Variants;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.sinter.CalendarInterval;
import dev.sinter.engine.function.json.JsonOptions.Flag;
import dev.sinter.engine.function.json.TypedReader.Converter;
import dev.sinter.engine.function.time.CalendarIntervals;
import dev.sinter.engine.function.variant.VariantBuilder;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.internal.EncodedValues;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** The converters of {@code from_json} for atomic types. */
final class Scalars {
    /** Jackson takes no longer number, and parsing one takes quadratic time. */
    private static final int LONGEST_NUMBER = 1_000;

    private final JsonReader reader;
    private final Nodes nodes;
    private final JsonOptions options;

    Scalars(JsonReader reader, JsonOptions options) {
        this.reader = reader;
        this.nodes = reader.nodes();
        this.options = options;
    }

    Converter converter(DataType type) {
        return switch (type.kind()) {
            case VOID -> parser -> Nodes.NULL;
            case BOOLEAN ->
                parser -> parser.currentToken().isBoolean() ? nodes.add(parser.getBooleanValue() ? 1 : 0) : UNFIT;
            // Jackson, and so Spark, takes a byte with or without a sign.
            case TINYINT ->
                parser -> isWithin(parser, Byte.MIN_VALUE, 0xFF) ? nodes.add((byte) parser.getIntValue()) : UNFIT;
            case SMALLINT -> integer(Short.MIN_VALUE, Short.MAX_VALUE);
            case INT -> integer(Integer.MIN_VALUE, Integer.MAX_VALUE);
            case BIGINT -> integer(Long.MIN_VALUE, Long.MAX_VALUE);
            case FLOAT ->
                parser -> parser.currentToken().isNumeric() ? add(parser.getFloatValue()) : nonNumeric(parser);
            case DOUBLE ->
                parser -> parser.currentToken().isNumeric() ? add(parser.getDoubleValue()) : nonNumeric(parser);
            case DECIMAL -> parser -> decimal(parser, (DecimalType) type);
            case STRING, COLLATED_STRING -> reader::addText;
            case BINARY -> this::binary;
            case VARIANT -> variant(new VariantBuilder());
            case CALENDAR_INTERVAL -> this::interval;
            case DATE, TIMESTAMP, TIMESTAMP_NTZ, YEAR_MONTH_INTERVAL, DAY_TIME_INTERVAL ->
                new TimeConverter(reader, type, options.all());
            case ARRAY, MAP, STRUCT -> throw new IllegalArgumentException("not atomic: " + type);
        };
    }

    private Converter variant(VariantBuilder builder) {
        Slice built = new Slice();
        return parser -> JsonToVariant.append(parser, builder.clear()) ? nodes.addBytes(builder.finish(built)) : UNFIT;
    }

    private int interval(JsonParser parser) throws IOException {
        CalendarInterval interval =
                parser.hasToken(JsonToken.VALUE_STRING) ? CalendarIntervals.read(parser.getText()) : null;
        return interval == null ? UNFIT : nodes.addBytes(Slice.of(EncodedValues.bytesOf(interval)));
    }

    private Converter integer(long smallest, long largest) {
        return parser -> isWithin(parser, smallest, largest) ? nodes.add(parser.getLongValue()) : UNFIT;
    }

    /** Returns whether the current value is an integer in a range. */
    static boolean isWithin(JsonParser parser, long smallest, long largest) throws IOException {
        return parser.hasToken(JsonToken.VALUE_NUMBER_INT)
                && parser.getNumberType() != JsonParser.NumberType.BIG_INTEGER
                && parser.getLongValue() >= smallest
                && parser.getLongValue() <= largest;
    }

    private int add(double value) {
        return nodes.add(Double.doubleToRawLongBits(value));
    }

    private int nonNumeric(JsonParser parser) throws IOException {
        if (!parser.hasToken(JsonToken.VALUE_STRING) || !options.isOn(Flag.NON_NUMERIC_NUMBERS)) {
            return UNFIT;
        }
        return switch (parser.getText()) {
            case "NaN" -> add(Double.NaN);
            case "Infinity", "+Infinity", "+INF" -> add(Double.POSITIVE_INFINITY);
            case "-Infinity", "-INF" -> add(Double.NEGATIVE_INFINITY);
            default -> UNFIT;
        };
    }

    private int decimal(JsonParser parser, DecimalType type) throws IOException {
        if (!parser.currentToken().isScalarValue() || parser.getTextLength() > LONGEST_NUMBER) {
            return UNFIT;
        }
        BigDecimal value;
        try {
            value = new BigDecimal(parser.getText().replace(",", ""));
        } catch (NumberFormatException notANumber) {
            return UNFIT;
        }
        // Rounding works out every digit that an exponent stands for, so the extremes are settled first.
        long wholeDigits = (long) value.precision() - value.scale();
        if (value.signum() == 0 || wholeDigits < -type.scale()) {
            value = BigDecimal.ZERO;
        } else if (wholeDigits > type.precision()) {
            return UNFIT;
        }
        value = value.setScale(type.scale(), RoundingMode.HALF_UP);
        if (value.precision() > type.precision()) {
            return UNFIT;
        }
        BigInteger unscaled = value.unscaledValue();
        if (!RowLayout.isWideDecimal(type)) {
            return nodes.add(unscaled.longValue());
        }
        int node = nodes.add(unscaled.shiftRight(Long.SIZE).longValue());
        nodes.add(unscaled.longValue());
        return node;
    }

    private int binary(JsonParser parser) throws IOException {
        if (!parser.hasToken(JsonToken.VALUE_STRING)) {
            return UNFIT;
        }
        try {
            return nodes.addBytes(Slice.of(Base64Variants.getDefaultVariant().decode(parser.getText())));
        } catch (IllegalArgumentException notBase64) {
            return UNFIT;
        }
    }
}
