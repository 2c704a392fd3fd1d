package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.INVALID_INTERVAL_FORMAT;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.decimal.Decimals;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.types.DataType;
import dev.sinter.types.IntervalType;
import dev.sinter.types.IntervalType.Unit;
import java.util.EnumSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How the intervals of one type are written, as in {@code INTERVAL '1 02:03' DAY TO MINUTE}. Immutable. */
public final class IntervalText {
    private static final Slice PREFIX = Slice.of("INTERVAL '");
    private static final int MAX_FRACTION_DIGITS = 9;
    private static final long WRONG = 1;

    private final IntervalType type;
    private final List<Unit> units;
    private final Slice suffix;
    private final Pattern literal;

    public IntervalText(IntervalType type) {
        this.type = type;
        this.units = List.copyOf(EnumSet.range(type.start(), type.end()));
        String qualifier = type.start() + (units.size() == 1 ? "" : " TO " + type.end());
        this.suffix = Slice.of("' " + qualifier);
        this.literal = Pattern.compile(
                "INTERVAL\\s+([+-]?)'([^']*)'\\s+" + qualifier.replace(" ", "\\s+"), Pattern.CASE_INSENSITIVE);
    }

    /** Writes months or microseconds. */
    public static Slice print(long amount, IntervalText text, Slice result) {
        result.clear().append(PREFIX);
        if (amount < 0) {
            result.append('-');
        }
        long rest = amount;
        for (int i = 0; i < text.units.size(); i++) {
            Unit unit = text.units.get(i);
            if (i > 0) {
                result.append(separatorBefore(unit));
            }
            long size = Micros.sizeOf(unit);
            Digits.append(result, Math.abs(rest / size), unit.compareTo(Unit.HOUR) < 0 ? 1 : 2);
            rest %= size;
        }
        if (text.type.end() == Unit.SECOND) {
            Digits.appendFraction(result, (int) Math.abs(rest));
        }
        return result.append(text.suffix);
    }

    /** Reads months or microseconds from the fields alone, or from a whole literal of the same type. */
    public static long parse(Slice source, IntervalText text, Slice scratch, Outcome outcome) {
        Slice fields = trim(source, scratch);
        boolean negative = false;
        if (fields.length() > 0 && fields.byteAt(0) > '9') {
            Matcher matcher = text.literal.matcher(fields.toString());
            if (matcher.matches()) {
                negative = matcher.group(1).equals("-");
                fields = Slice.of(matcher.group(2));
            }
        }
        byte first = fields.length() == 0 ? 0 : fields.byteAt(0);
        negative ^= first == '-';
        long negated = text.negatedAmount(fields, first == '-' || first == '+' ? 1 : 0);
        long least = text.type.kind() == DataType.Kind.YEAR_MONTH_INTERVAL ? Integer.MIN_VALUE : Long.MIN_VALUE;
        if (negated == WRONG || negated < (negative ? least : least + 1)) {
            return outcome.fail(() -> text.malformed(source));
        }
        return negative ? negated : -negated;
    }

    private static Slice trim(Slice text, Slice result) {
        int from = 0;
        int to = text.length();
        while (from < to && (text.byteAt(from) & 0xFF) <= ' ') {
            from++;
        }
        while (from < to && (text.byteAt(to - 1) & 0xFF) <= ' ') {
            to--;
        }
        return result.set(text, from, to - from);
    }

    /** Sums below zero, where the range is larger by one. */
    private long negatedAmount(Slice fields, int from) {
        int at = from;
        long total = 0;
        for (int i = 0; i < units.size(); i++) {
            Unit unit = units.get(i);
            if (i > 0 && (at == fields.length() || fields.byteAt(at++) != separatorBefore(unit))) {
                return WRONG;
            }
            int end = endOfDigits(fields, at);
            long size = Micros.sizeOf(unit);
            if (end == at || end - at > (i == 0 || unit == Unit.MONTH ? Decimals.LONG_DIGITS : 2)) {
                return WRONG;
            }
            long count = number(fields, at, end);
            boolean carries = i > 0 && count >= Micros.sizeOf(units.get(i - 1)) / size;
            if (carries || count > Long.MAX_VALUE / size || total < Long.MIN_VALUE + count * size) {
                return WRONG;
            }
            total -= count * size;
            at = end;
        }
        return at == fields.length() ? total : lessFraction(total, fields, at);
    }

    private long lessFraction(long total, Slice fields, int point) {
        int digits = fields.length() - point - 1;
        if (type.end() != Unit.SECOND
                || fields.byteAt(point) != '.'
                || digits < 1
                || digits > MAX_FRACTION_DIGITS
                || endOfDigits(fields, point + 1) != fields.length()) {
            return WRONG;
        }
        long micros = number(fields, point + 1, fields.length()) * Micros.PER_SECOND / Decimals.powerOfTen(digits);
        return total < Long.MIN_VALUE + micros ? WRONG : total - micros;
    }

    private static int endOfDigits(Slice text, int from) {
        int at = from;
        while (at < text.length() && Digits.isDigit(text.byteAt(at))) {
            at++;
        }
        return at;
    }

    private static long number(Slice text, int from, int to) {
        long value = 0;
        for (int at = from; at < to; at++) {
            value = 10 * value + text.byteAt(at) - '0';
        }
        return value;
    }

    private static char separatorBefore(Unit unit) {
        return unit == Unit.MONTH ? '-' : unit == Unit.HOUR ? ' ' : ':';
    }

    private SinterException malformed(Slice text) {
        return new SinterException(
                INVALID_INTERVAL_FORMAT,
                Excerpt.of(text) + " is not a valid " + type + ". Give just those fields of 'y-m' or"
                        + " 'd h:m:s.f', each within its range, or use try_cast to get null.");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof IntervalText that && type.equals(that.type);
    }

    @Override
    public int hashCode() {
        return type.hashCode();
    }
}
