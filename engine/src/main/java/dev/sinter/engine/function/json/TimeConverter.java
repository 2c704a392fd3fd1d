package dev.sinter.engine.function.json;

import static dev.sinter.engine.function.json.TypedReader.UNFIT;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.sinter.engine.function.decimal.NumberParser;
import dev.sinter.engine.function.time.IntervalText;
import dev.sinter.engine.function.time.IsoParser;
import dev.sinter.engine.function.time.TimeParser;
import dev.sinter.engine.function.time.Zone;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.types.DataType;
import dev.sinter.types.IntervalType;
import java.io.IOException;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;

/** The converter of {@code from_json} for a date, a timestamp or an interval. */
final class TimeConverter implements TypedReader.Converter {
    private static final long MICROS_PER_SECOND = 1_000_000;
    private static final long LAST_SECOND = Long.MAX_VALUE / MICROS_PER_SECOND;

    private final JsonReader reader;
    private final boolean takesSeconds;
    private final Outcome outcome = new Outcome(false);
    private final Slice string = new Slice();
    private final ToLongFunction<Slice> parse;

    TimeConverter(JsonReader reader, DataType type, JsonOptions options) {
        this.reader = reader;
        this.takesSeconds = type.equals(DataType.TIMESTAMP);
        this.parse = options.pattern(type)
                .map(pattern -> byPattern(type, new TimeParser(pattern), new Zone(options.zone())))
                .orElseGet(() -> asCast(type, new IsoParser(options.zone())));
    }

    private ToLongFunction<Slice> byPattern(DataType type, TimeParser parser, Zone zone) {
        return switch (type.kind()) {
            case DATE -> text -> Math.floorDiv(parser.local(text, outcome), TimeUnit.DAYS.toMicros(1));
            case TIMESTAMP -> text -> parser.timestamp(text, zone, outcome);
            default -> text -> parser.local(text, outcome);
        };
    }

    private ToLongFunction<Slice> asCast(DataType type, IsoParser parser) {
        if (type instanceof IntervalType interval) {
            IntervalText notation = new IntervalText(interval);
            Slice scratch = new Slice();
            return text -> IntervalText.parse(text, notation, scratch, outcome);
        }
        return switch (type.kind()) {
            case DATE ->
                text -> {
                    int date = parser.date(text, outcome);
                    // Early releases of Spark wrote a date as its number of days.
                    return outcome.takeNull()
                            ? NumberParser.toInteger(text, type, Integer.MAX_VALUE, false, outcome)
                            : date;
                };
            case TIMESTAMP -> text -> parser.timestamp(text, outcome);
            default -> text -> namesZone(text) ? outcome.none() : parser.local(text, outcome);
        };
    }

    /** Returns whether more than a time of day follows the first colon. */
    private static boolean namesZone(Slice timestamp) {
        boolean inTime = false;
        for (int i = 0; i < timestamp.length(); i++) {
            byte next = timestamp.byteAt(i);
            inTime |= next == ':';
            if (inTime && next > ' ' && next != '.' && (next < '0' || next > ':')) {
                return true;
            }
        }
        return false;
    }

    @Override
    public int convert(JsonParser parser) throws IOException {
        Nodes nodes = reader.nodes();
        if (takesSeconds && Scalars.isWithin(parser, -LAST_SECOND, LAST_SECOND)) {
            return nodes.add(parser.getLongValue() * MICROS_PER_SECOND);
        }
        if (!parser.hasToken(JsonToken.VALUE_STRING) || parser.getTextLength() == 0) {
            return UNFIT;
        }
        long value = parse.applyAsLong(nodes.bytes(reader.addText(parser), string));
        return outcome.takeNull() ? UNFIT : nodes.add(value);
    }
}
