package dev.sinter.engine.function.time;

import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;

/** The casts between strings and dates or timestamps. */
public final class IsoText {
    private IsoText() {}

    public static int toDate(Slice text, IsoParser parser, Outcome outcome) {
        return parser.date(text, outcome);
    }

    public static long toTimestamp(Slice text, IsoParser parser, Outcome outcome) {
        return parser.timestamp(text, outcome);
    }

    public static long toTimeOfDay(Slice text, long now, IsoParser parser, Outcome outcome) {
        return parser.timeOfDay(text, now, outcome);
    }

    public static long toLocal(Slice text, IsoParser parser, Outcome outcome) {
        return parser.local(text, outcome);
    }

    public static Slice ofDate(int date, Slice result) {
        long civil = Days.civil(date);
        Digits.appendYear(result.clear(), Days.year(civil), 4);
        Digits.appendTwo(result, '-', Days.month(civil));
        return Digits.appendTwo(result, '-', Days.day(civil));
    }

    public static Slice ofTimestamp(long timestamp, Zone zone, Slice result) {
        return ofWallClock(zone.localSeconds(timestamp), Micros.fraction(timestamp), result);
    }

    public static Slice ofLocal(long local, Slice result) {
        return ofWallClock(Micros.seconds(local), Micros.fraction(local), result);
    }

    private static Slice ofWallClock(long seconds, int fraction, Slice result) {
        int secondOfDay = Micros.secondOfDay(seconds);
        ofDate(Micros.dateOfSeconds(seconds), result);
        Digits.appendTwo(result, ' ', secondOfDay / 3_600);
        Digits.appendTwo(result, ':', secondOfDay / 60 % 60);
        Digits.appendTwo(result, ':', secondOfDay % 60);
        return Digits.appendFraction(result, fraction);
    }
}
