package dev.sinter.engine.function.json;

import static dev.sinter.engine.function.json.TypedReader.UNFIT;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.sinter.engine.function.document.TextOptions;
import dev.sinter.engine.function.time.Micros;
import dev.sinter.engine.function.time.TimeReaders;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.types.DataType;
import java.io.IOException;
import java.util.function.ToLongFunction;

/** The converter of {@code from_json} for a date, a timestamp or an interval. */
final class TimeConverter implements TypedReader.Converter {
    private static final long LAST_SECOND = Long.MAX_VALUE / Micros.PER_SECOND;

    private final JsonReader reader;
    private final boolean takesSeconds;
    private final boolean takesDays;
    private final Outcome outcome = new Outcome(false);
    private final Slice string = new Slice();
    private final ToLongFunction<Slice> parse;

    TimeConverter(JsonReader reader, DataType type, TextOptions options) {
        this.reader = reader;
        this.takesSeconds = type.equals(DataType.TIMESTAMP);
        String pattern = options.pattern(type);
        this.takesDays = pattern == null && type.equals(DataType.DATE);
        this.parse = TimeReaders.of(type, pattern, options.zone(), outcome);
    }

    /** Reads an int as Java does, and not as a cast: with no blanks, and in the digits of any script. */
    private long days(String text) {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException notDays) {
            return outcome.none();
        }
    }

    @Override
    public int convert(JsonParser parser) throws IOException {
        Nodes nodes = reader.nodes();
        if (takesSeconds && Scalars.isWithin(parser, -LAST_SECOND, LAST_SECOND)) {
            return nodes.add(parser.getLongValue() * Micros.PER_SECOND);
        }
        if (!parser.hasToken(JsonToken.VALUE_STRING) || parser.getTextLength() == 0) {
            return UNFIT;
        }
        long value = parse.applyAsLong(nodes.bytes(reader.addText(parser), string));
        if (takesDays && outcome.takeNull()) {
            // Early releases of Spark wrote a date as its number of days.
            value = days(string.toString());
        }
        return outcome.takeNull() ? UNFIT : nodes.add(value);
    }
}
