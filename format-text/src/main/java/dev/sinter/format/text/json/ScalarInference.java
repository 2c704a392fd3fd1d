package dev.sinter.format.text.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.sinter.format.text.infer.Sighting;
import dev.sinter.format.text.infer.TimeEvidence;
import dev.sinter.format.text.infer.TimeNotation;
import dev.sinter.format.text.infer.TimeNotations;
import dev.sinter.format.text.io.Bytes;
import dev.sinter.format.text.io.TextInput;
import dev.sinter.format.text.io.TimePatterns;
import dev.sinter.spi.format.TextConversions;
import dev.sinter.types.DataType;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tells the type of a JSON value that holds no others. It serves one thread. */
final class ScalarInference {
    private final JsonOptions options;
    private final TextConversions conversions;
    private final Function<String, DataType> strings;
    private final TimeNotations notations;

    ScalarInference(JsonOptions options, TextConversions conversions) {
        this.options = options;
        this.conversions = conversions;
        Map<String, String> rules = new HashMap<>();
        rules.put("prefersDecimal", String.valueOf(options.prefersDecimal()));
        rules.put("inferTimestamp", String.valueOf(options.infersTimestamps()));
        options.patterns().addTo(rules);
        this.strings = conversions.newJsonStringInference(rules);
        this.notations = new TimeNotations(options.patterns(), conversions);
    }

    DataType typeOf(JsonParser parser, Shape shape, long offset) throws IOException {
        if (parser.hasToken(JsonToken.VALUE_STRING)) {
            return options.forPeople() ? ofPeoplesString(parser, shape, offset) : strings.apply(parser.getText());
        }
        if (options.primitivesAsString()) {
            return DataType.STRING;
        }
        if (parser.currentToken().isBoolean()) {
            return DataType.BOOLEAN;
        }
        if (parser.hasToken(JsonToken.VALUE_NUMBER_INT)) {
            return parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                    ? decimal(parser.getDecimalValue())
                    : DataType.BIGINT;
        }
        return options.prefersDecimal() && !parser.isNaN() ? decimal(parser.getDecimalValue()) : DataType.DOUBLE;
    }

    private DataType decimal(BigDecimal number) {
        return conversions.decimalType((long) number.precision() - number.scale(), number.scale());
    }

    /** Any date or timestamp counts as a timestamp until {@link #settleTimes}. */
    private DataType ofPeoplesString(JsonParser parser, Shape shape, long offset) throws IOException {
        if (!options.infersTimestamps()) {
            return DataType.STRING;
        }
        if (shape.times == null) {
            shape.times = new TimeEvidence(notations);
        }
        byte[] bytes = Bytes.of(parser.getText());
        TimeEvidence.Fit fit = shape.times.add(offset, bytes, 0, bytes.length);
        if (fit == TimeEvidence.Fit.OTHER_NOTATION && shape.otherNotation == null) {
            shape.otherNotation = Sighting.of(offset, bytes, 0, bytes.length);
        }
        return fit == TimeEvidence.Fit.NO_TIME ? DataType.STRING : DataType.TIMESTAMP;
    }

    /** Gives the fields of dates and timestamps their types, and returns the file's one pattern for each of the two. */
    TimePatterns settleTimes(List<Shape> shapes, TextInput input) throws IOException {
        List<Shape> timed = shapes.stream()
                .filter(shape -> shape.times != null && shape.scalar.equals(DataType.TIMESTAMP))
                .toList();
        List<TimeEvidence> all =
                timed.stream().map(shape -> Objects.requireNonNull(shape.times)).toList();
        Map<DataType, TimeNotation> chosen = new HashMap<>();
        for (int i = 0; i < timed.size(); i++) {
            Shape shape = timed.get(i);
            TimeNotation notation = all.get(i).resolve(shape.name, all, input);
            TimeNotation earlier = chosen.putIfAbsent(notation.type(), notation);
            if (shape.otherNotation != null || (earlier != null && !earlier.equals(notation))) {
                Sighting odd = Objects.requireNonNullElse(
                        shape.otherNotation, all.get(i).first());
                throw input.ambiguous(
                        odd.offset(),
                        "the date " + odd.quoted() + " in `" + shape.name + "` is not spelled as the others are",
                        "Correct it, or set the option inferTimestamp to false to read dates as strings.");
            }
            shape.scalar = notation.type();
        }
        return new TimePatterns(patternOf(chosen.get(DataType.DATE)), patternOf(chosen.get(DataType.TIMESTAMP)), null);
    }

    private static @Nullable String patternOf(@Nullable TimeNotation notation) {
        return notation == null ? null : notation.pattern();
    }
}
