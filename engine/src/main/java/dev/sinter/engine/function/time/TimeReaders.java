package dev.sinter.engine.function.time;

import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.IntervalType;
import java.time.ZoneId;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** How dates, timestamps and intervals are read from JSON and from files of text. */
public final class TimeReaders {
    private TimeReaders() {}

    /** Returns a reader for one thread, which follows a pattern or else the cast. A failure goes to the outcome. */
    public static ToLongFunction<Slice> of(DataType type, @Nullable String pattern, ZoneId zone, Outcome outcome) {
        return pattern == null
                ? asCast(type, new IsoParser(zone), outcome)
                : byPattern(type, new TimeParser(pattern), new Zone(zone), outcome);
    }

    private static ToLongFunction<Slice> byPattern(DataType type, TimeParser parser, Zone zone, Outcome outcome) {
        return switch (type.kind()) {
            case DATE -> text -> Math.floorDiv(parser.local(text, outcome), Micros.PER_DAY);
            case TIMESTAMP -> text -> parser.timestamp(text, zone, outcome);
            case TIMESTAMP_NTZ -> text -> parser.local(text, outcome);
            default -> throw Types.unexpected(type);
        };
    }

    private static ToLongFunction<Slice> asCast(DataType type, IsoParser parser, Outcome outcome) {
        if (type instanceof IntervalType interval) {
            IntervalText notation = new IntervalText(interval);
            Slice scratch = new Slice();
            return text -> IntervalText.parse(text, notation, scratch, outcome);
        }
        return switch (type.kind()) {
            case DATE -> text -> parser.date(text, outcome);
            case TIMESTAMP -> text -> parser.timestamp(text, outcome);
            case TIMESTAMP_NTZ -> text -> namesZone(text) ? outcome.none() : parser.local(text, outcome);
            default -> throw Types.unexpected(type);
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
}
