package dev.sinter.engine.function.time;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Converts between instants and the wall clock of a time zone. It remembers the spans of one offset that it has met, so
 * the zone's rules are asked only for a new span, or for a wall clock near a change. One thread uses it.
 */
public final class Zone {
    /** The seconds, {@code from} included, for which an offset holds. */
    private record Span(long from, long until, int offset) {
        boolean contains(long second) {
            return second >= from && second < until;
        }

        /** Whether a wall clock is so far from both ends that no other offset can apply to it. */
        boolean surrounds(long local) {
            return local - Micros.SECONDS_PER_DAY >= from && local + Micros.SECONDS_PER_DAY < until;
        }
    }

    private static final Span NONE = new Span(0, 0, 0);

    /** A period is 97 days, which rarely touch more than two spans. The table holds 136 years of them. */
    private static final int PERIOD_BITS = 23;

    private static final int PERIODS = 512;

    private final ZoneId id;
    private final ZoneRules rules;
    private Span current = NONE;
    private Span[] twoForEachPeriod = {};

    public Zone(ZoneId id) {
        this.id = id;
        this.rules = id.getRules();
    }

    ZoneId id() {
        return id;
    }

    /** Returns the offset in seconds at an instant in seconds. */
    int offsetAt(long second) {
        return spanAt(second).offset;
    }

    /** Returns the wall clock of a timestamp, in whole seconds, which cannot overflow. */
    long localSeconds(long timestamp) {
        long second = Micros.seconds(timestamp);
        return second + offsetAt(second);
    }

    /** Returns the date that the wall clock shows at a timestamp. */
    public int date(long timestamp) {
        return Micros.dateOfSeconds(localSeconds(timestamp));
    }

    /** Returns the wall clock of a timestamp. */
    public long toLocal(long timestamp) {
        return Micros.plus(timestamp, offsetAt(Micros.seconds(timestamp)) * Micros.PER_SECOND);
    }

    /** Returns the timestamp of a wall clock: the earlier one in an overlap, and one after the gap in a gap. */
    public long toInstant(long local) {
        return Micros.of(instantSeconds(Micros.seconds(local)), Micros.fraction(local));
    }

    /** Returns the first timestamp of a date. */
    public long startOfDay(int date) {
        long local = (long) date * Micros.SECONDS_PER_DAY;
        Span span = spanAt(local);
        long second = span.surrounds(local)
                ? local - span.offset
                : LocalDate.ofEpochDay(date).atStartOfDay(id).toEpochSecond();
        return Micros.of(second, 0);
    }

    /** Adds months on the wall clock. */
    public long plusMonths(long timestamp, int months) {
        int date = date(timestamp);
        return plusDays(timestamp, Days.plusMonths(date, months) - date);
    }

    /** Adds an interval: its whole days on the wall clock, and the rest as elapsed time. */
    public long plusDayTime(long timestamp, long interval) {
        long days = interval / Micros.PER_DAY;
        return Micros.plus(days == 0 ? timestamp : plusDays(timestamp, days), interval % Micros.PER_DAY);
    }

    long plusDays(long timestamp, long days) {
        long second = Micros.seconds(timestamp);
        int offset = offsetAt(second);
        long local = second + offset + days * Micros.SECONDS_PER_DAY;
        return Micros.of(instantSeconds(local, offset), Micros.fraction(timestamp));
    }

    long instantSeconds(long local) {
        Span span = spanAt(local);
        return span.surrounds(local) ? local - span.offset : resolve(local, null);
    }

    /** As {@link #instantSeconds(long)}, but an overlap keeps the offset that the value had before it was moved. */
    long instantSeconds(long local, int formerOffset) {
        Span span = spanAt(local);
        return span.surrounds(local) ? local - span.offset : resolve(local, ZoneOffset.ofTotalSeconds(formerOffset));
    }

    private long resolve(long local, @Nullable ZoneOffset preferred) {
        return ZonedDateTime.ofLocal(LocalDateTime.ofEpochSecond(local, 0, ZoneOffset.UTC), id, preferred)
                .toEpochSecond();
    }

    private Span spanAt(long second) {
        Span span = current;
        return span.contains(second) ? span : recall(second);
    }

    private Span recall(long second) {
        if (twoForEachPeriod.length == 0) {
            if (current.equals(NONE)) {
                current = lookUp(second);
                return current;
            }
            twoForEachPeriod = new Span[2 * PERIODS];
            Arrays.fill(twoForEachPeriod, NONE);
        }
        Span[] table = twoForEachPeriod;
        int slot = 2 * ((int) (second >> PERIOD_BITS) & (PERIODS - 1));
        if (table[slot + 1].contains(second)) {
            slot++;
        } else if (!table[slot].contains(second)) {
            table[slot + 1] = table[slot];
            table[slot] = lookUp(second);
        }
        current = table[slot];
        return current;
    }

    private Span lookUp(long second) {
        Instant instant = Instant.ofEpochSecond(second);
        ZoneOffsetTransition previous = rules.previousTransition(instant.plusSeconds(1));
        ZoneOffsetTransition next = rules.nextTransition(instant);
        return new Span(
                previous == null ? Long.MIN_VALUE : previous.toEpochSecond(),
                next == null ? Long.MAX_VALUE : next.toEpochSecond(),
                rules.getOffset(instant).getTotalSeconds());
    }
}
