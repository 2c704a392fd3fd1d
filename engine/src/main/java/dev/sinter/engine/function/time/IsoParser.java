package dev.sinter.engine.function.time;

import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.types.DataType;
import java.time.ZoneId;
import java.util.Optional;

/**
 * Reads dates and timestamps as {@code CAST} does: {@code [+-]yyyy[-m[-d[(T| )h[:m[:s[.f][zone]]]]]]}, or a time of day
 * alone. One thread uses it. Each method reports text that it cannot read to its {@link Outcome}.
 */
public final class IsoParser {
    private static final int WRONG = -1;
    private static final int DELETE = 0x7F;
    private static final int DATE_YEAR_DIGITS = 7;
    private static final int TIMESTAMP_YEAR_DIGITS = 6;

    private final Zone session;
    private final NamedZones namedZones = new NamedZones();
    private final Slice zoneName = new Slice();

    private byte[] bytes = {};
    private int at;
    private int end;

    // The parts of the last text.
    private boolean hasDate;
    private long date;
    private int secondOfDay;
    private int fraction;
    private Zone zone;

    public IsoParser(ZoneId sessionZone) {
        session = new Zone(sessionZone);
        zone = session;
    }

    /** Reads a date, ignoring whatever follows a space or a {@code T} after the day. */
    public int date(Slice text, Outcome outcome) {
        start(text);
        if (readDate(DATE_YEAR_DIGITS) && date == (int) date) {
            return (int) date;
        }
        return outcome.fail(() -> TimeErrors.malformed(text, DataType.DATE));
    }

    /** Reads an instant. A time of day alone is one of today. */
    public long timestamp(Slice text, Outcome outcome) {
        if (!readTimestamp(text)) {
            return outcome.fail(() -> TimeErrors.malformed(text, DataType.TIMESTAMP));
        }
        return instant(hasDate ? date : zone.date(System.currentTimeMillis() * Micros.PER_MILLISECOND), text, outcome);
    }

    /** Reads a wall clock, ignoring a zone. */
    public long local(Slice text, Outcome outcome) {
        if (readTimestamp(text) && hasDate) {
            long seconds = date * Micros.SECONDS_PER_DAY + secondOfDay;
            if (Micros.fits(seconds, fraction)) {
                return Micros.of(seconds, fraction);
            }
        }
        return outcome.fail(() -> TimeErrors.malformed(text, DataType.TIMESTAMP_NTZ));
    }

    boolean isTimeOfDay(Slice text) {
        return readTimestamp(text) && !hasDate;
    }

    /** Reads a text that {@linkplain #isTimeOfDay is a time of day}, on the day that holds the instant {@code now}. */
    long timeOfDay(Slice text, long now, Outcome outcome) {
        readTimestamp(text);
        return instant(zone.date(now), text, outcome);
    }

    private long instant(long day, Slice text, Outcome outcome) {
        long seconds = zone.instantSeconds(day * Micros.SECONDS_PER_DAY + secondOfDay);
        return Micros.fits(seconds, fraction)
                ? seconds * Micros.PER_SECOND + fraction
                : outcome.fail(() -> TimeErrors.malformed(text, DataType.TIMESTAMP));
    }

    private void start(Slice text) {
        bytes = text.bytes();
        at = text.offset();
        end = at + text.length();
        skipBlanks();
        while (at < end && isBlank(bytes[end - 1])) {
            end--;
        }
    }

    private boolean readTimestamp(Slice text) {
        start(text);
        secondOfDay = 0;
        fraction = 0;
        zone = session;
        boolean marked = at == text.offset() && accept('T');
        hasDate = !marked && !isAt(at + 1, ':') && !isAt(at + 2, ':');
        if (!hasDate) {
            return readTime();
        }
        return readDate(TIMESTAMP_YEAR_DIGITS) && (at == end || ((accept(' ') || accept('T')) && readTime()));
    }

    /** Stops at the end, or at a space or a {@code T} after the day. */
    private boolean readDate(int mostYearDigits) {
        boolean negative = !accept('+') && accept('-');
        int digits = number(4, mostYearDigits);
        int year = negative ? -digits : digits;
        int month = at == end ? 1 : fieldAfter('-');
        int day = at == end ? 1 : fieldAfter('-');
        if (digits == WRONG || !Days.isValid(year, month, day)) {
            return false;
        }
        date = Days.of(year, month, day);
        return at == end || bytes[at] == ' ' || bytes[at] == 'T';
    }

    private boolean readTime() {
        int hour = number(1, 2);
        int minute = at == end ? 0 : fieldAfter(':');
        int second = at == end ? 0 : fieldAfter(':');
        if (!Micros.isValidTime(hour, minute, second)) {
            return false;
        }
        secondOfDay = (int) Micros.secondsOf(0, hour, minute, second);
        if (accept('.')) {
            readFraction();
        }
        return at == end || readZone();
    }

    private void readFraction() {
        int digits = 0;
        int value = 0;
        for (; at < end && Digits.isDigit(bytes[at]); at++) {
            if (digits < Micros.DIGITS) {
                value = 10 * value + bytes[at] - '0';
                digits++;
            }
        }
        fraction = value * (int) Decimals.powerOfTen(Micros.DIGITS - digits);
    }

    private boolean readZone() {
        skipBlanks();
        Optional<Zone> named = namedZones.get(zoneName.set(bytes, at, end - at));
        zone = named.orElse(session);
        return named.isPresent();
    }

    private int fieldAfter(char separator) {
        return accept(separator) ? number(1, 2) : WRONG;
    }

    private int number(int fewestDigits, int mostDigits) {
        int next = at;
        int value = 0;
        for (; next < end && Digits.isDigit(bytes[next]); next++) {
            value = 10 * value + bytes[next] - '0';
        }
        int digits = next - at;
        at = next;
        return digits >= fewestDigits && digits <= mostDigits ? value : WRONG;
    }

    private boolean accept(char expected) {
        if (isAt(at, expected)) {
            at++;
            return true;
        }
        return false;
    }

    private boolean isAt(int index, char expected) {
        return index < end && bytes[index] == expected;
    }

    private void skipBlanks() {
        while (at < end && isBlank(bytes[at])) {
            at++;
        }
    }

    private static boolean isBlank(byte character) {
        return (character >= 0 && character <= ' ') || character == DELETE;
    }
}
