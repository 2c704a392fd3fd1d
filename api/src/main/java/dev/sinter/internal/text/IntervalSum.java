package dev.sinter.internal.text;

import static dev.sinter.ErrorCondition.INTERVAL_ARITHMETIC_OVERFLOW;
import static dev.sinter.ErrorCondition.INVALID_INTERVAL_FORMAT;

import dev.sinter.CalendarInterval;
import dev.sinter.SinterException;
import dev.sinter.internal.syntax.ExpressionNode.Literal;
import dev.sinter.types.DataType;
import dev.sinter.types.IntervalType;
import dev.sinter.types.IntervalType.Unit;
import java.time.Duration;
import java.time.Period;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import java.util.StringTokenizer;

/** Adds up the terms of an interval literal. Its type runs from the largest unit that was used to the smallest. */
public final class IntervalSum {
    private static final long MICROS_PER_SECOND = 1_000_000;
    private static final long MICROS_PER_DAY = 86_400 * MICROS_PER_SECOND;
    private static final int MAX_FRACTION_DIGITS = 9;

    private final Set<Unit> units = EnumSet.noneOf(Unit.class);
    private int months;
    private int days;
    private long micros;

    public static boolean isUnit(String word) {
        return switch (singular(word)) {
            case "year", "month", "week", "day", "hour", "minute", "second" -> true;
            case "millisecond", "microsecond", "nanosecond" -> true;
            default -> false;
        };
    }

    public static String unsigned(String amount) {
        return amount.startsWith("-") || amount.startsWith("+") ? amount.substring(1) : amount;
    }

    public static boolean isDigits(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return !text.isEmpty();
    }

    private static String singular(String word) {
        return word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
    }

    /** Throws {@link IllegalArgumentException} for a term that is wrong, and {@link ArithmeticException} on overflow. */
    public void add(boolean negated, String amount, String unitWord) {
        String unit = singular(unitWord);
        String number = unsigned(amount).strip();
        int point = number.indexOf('.');
        String whole = point < 0 ? number : number.substring(0, point);
        String fraction = point < 0 ? "" : number.substring(point + 1);
        if (!isDigits(whole + fraction)) {
            throw new IllegalArgumentException("'" + Tokens.excerpt(amount) + "' is not a number");
        }
        if (!fraction.isEmpty() && (!unit.equals("second") || fraction.length() > MAX_FRACTION_DIGITS)) {
            throw new IllegalArgumentException("only seconds may have a fraction, of up to nine digits");
        }
        int sign = negated == amount.startsWith("-") ? 1 : -1;
        long count = sign * parse(whole);
        units.add(
                switch (unit) {
                    case "year" -> addMonths(count, 12, Unit.YEAR);
                    case "month" -> addMonths(count, 1, Unit.MONTH);
                    case "week" -> addDays(count, 7);
                    case "day" -> addDays(count, 1);
                    case "hour" -> addMicros(count, 3_600 * MICROS_PER_SECOND, Unit.HOUR);
                    case "minute" -> addMicros(count, 60 * MICROS_PER_SECOND, Unit.MINUTE);
                    case "second" -> addMicros(count, MICROS_PER_SECOND, Unit.SECOND);
                    case "millisecond" -> addMicros(count, 1_000, Unit.SECOND);
                    case "microsecond" -> addMicros(count, 1, Unit.SECOND);
                    default ->
                        throw new IllegalArgumentException(
                                "'" + Tokens.excerpt(unitWord) + "' is not a unit from years to microseconds");
                });
        micros = Math.addExact(micros, sign * parse((fraction + "000000").substring(0, 6)));
    }

    private static long parse(String digits) {
        long value = 0;
        for (int i = 0; i < digits.length(); i++) {
            value = Math.addExact(Math.multiplyExact(value, 10), digits.charAt(i) - '0');
        }
        return value;
    }

    private Unit addMonths(long count, int factor, Unit unit) {
        months = Math.addExact(months, Math.toIntExact(Math.multiplyExact(count, factor)));
        return unit;
    }

    private Unit addDays(long count, int factor) {
        days = Math.addExact(days, Math.toIntExact(Math.multiplyExact(count, factor)));
        return Unit.DAY;
    }

    private Unit addMicros(long count, long factor, Unit unit) {
        micros = Math.addExact(micros, Math.multiplyExact(count, factor));
        return unit;
    }

    public Literal toLiteral(int position) {
        Unit start = Collections.min(units);
        Unit end = Collections.max(units);
        if (start != end && !TypeParser.isRange(start, end)) {
            throw new SinterException(
                            INVALID_INTERVAL_FORMAT,
                            "An interval cannot mix years or months with smaller units. Write two intervals.")
                    .at(position);
        }
        IntervalType type = IntervalType.of(start, end);
        if (type.kind() == DataType.Kind.YEAR_MONTH_INTERVAL) {
            return new Literal(type, Period.ofMonths(months).normalized(), position);
        }
        try {
            long total = Math.addExact(Math.multiplyExact(days, MICROS_PER_DAY), micros);
            return new Literal(type, Duration.of(total, ChronoUnit.MICROS), position);
        } catch (ArithmeticException e) {
            throw new SinterException(INTERVAL_ARITHMETIC_OVERFLOW, "An interval holds at most 106751991 days.", e)
                    .at(position);
        }
    }

    /** Adds text such as {@code 1 day - 2 hours}. */
    public void addTerms(String text) {
        StringTokenizer words = new StringTokenizer(text.toLowerCase(Locale.ROOT));
        String amount = nextWord(words);
        if (amount.equals("interval")) {
            amount = nextWord(words);
        }
        while (true) {
            add(false, amount.equals("+") || amount.equals("-") ? amount + nextWord(words) : amount, nextWord(words));
            if (!words.hasMoreTokens()) {
                return;
            }
            amount = words.nextToken();
        }
    }

    private static String nextWord(StringTokenizer words) {
        if (!words.hasMoreTokens()) {
            throw new IllegalArgumentException("write amounts and units, as in '1 day 2 hours'");
        }
        return words.nextToken();
    }

    public CalendarInterval toCalendarInterval() {
        return new CalendarInterval(months, days, micros);
    }
}
