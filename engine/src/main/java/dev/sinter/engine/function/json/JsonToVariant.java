package dev.sinter.engine.function.json;

import static dev.sinter.ErrorCondition.MALFORMED_RECORD_IN_PARSING;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.variant.VariantBuilder;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.types.DecimalType;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Set;

/** Parses JSON into a variant. A number keeps its digits if a decimal can hold them. */
public final class JsonToVariant {
    private final Jackson jackson = new Jackson(Set.of());
    private final VariantBuilder builder = new VariantBuilder();

    public JsonToVariant() {}

    /** As in Spark, whatever follows the first value is not looked at. */
    public static Slice parse(Slice json, JsonToVariant state, Slice result, Outcome outcome) {
        try (JsonParser parser = state.jackson.parser(json)) {
            if (parser.nextToken() != null && append(parser, state.builder.clear())) {
                return state.builder.finish(result);
            }
        } catch (IOException malformed) {
            // It is reported below, as a key that repeats is.
        }
        return outcome.fail(
                result,
                () -> new SinterException(
                        MALFORMED_RECORD_IN_PARSING,
                        "The text " + Excerpt.of(json)
                                + " is not JSON with distinct keys. Correct it, or use try_parse_json to get null."));
    }

    /** Reads the current value to its end, and returns whether the keys of each of its objects are distinct. */
    static boolean append(JsonParser parser, VariantBuilder builder) throws IOException {
        boolean distinct = true;
        int first = builder.open();
        switch (parser.currentToken()) {
            case START_OBJECT -> {
                while (parser.nextToken() != JsonToken.END_OBJECT) {
                    builder.startField(Slice.of(parser.currentName()));
                    parser.nextToken();
                    distinct &= append(parser, builder);
                }
                distinct = distinct && builder.closeObject(first);
            }
            case START_ARRAY -> {
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    builder.startElement();
                    distinct &= append(parser, builder);
                }
                builder.closeArray(first);
            }
            case VALUE_STRING -> builder.appendString(Slice.of(parser.getText()));
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> appendNumber(parser, builder);
            case VALUE_TRUE, VALUE_FALSE -> builder.appendBoolean(parser.getBooleanValue());
            default -> builder.appendNull();
        }
        return distinct;
    }

    private static void appendNumber(JsonParser parser, VariantBuilder builder) throws IOException {
        if (Scalars.isWithin(parser, Long.MIN_VALUE, Long.MAX_VALUE)) {
            builder.appendLong(parser.getLongValue());
            return;
        }
        String text = parser.getText();
        BigDecimal exact = text.chars().allMatch(c -> c == '-' || c == '.' || (c >= '0' && c <= '9'))
                ? new BigDecimal(text)
                : null;
        if (exact != null && Math.max(exact.precision(), exact.scale()) <= DecimalType.MAX_PRECISION) {
            builder.appendDecimal(exact);
        } else {
            builder.appendDouble(parser.getDoubleValue());
        }
    }
}
