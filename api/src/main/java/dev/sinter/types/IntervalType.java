package dev.sinter.types;

import static dev.sinter.ErrorCondition.UNSUPPORTED_DATATYPE;

import dev.sinter.SinterException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An ANSI interval: a number of months, read as a {@link java.time.Period}, or of microseconds, read as a {@link
 * java.time.Duration}.
 */
public final class IntervalType extends DataType {
    /** The units that an interval is written in, from the largest. */
    public enum Unit {
        YEAR,
        MONTH,
        DAY,
        HOUR,
        MINUTE,
        SECOND
    }

    private final Unit start;
    private final Unit end;

    private IntervalType(Unit start, Unit end) {
        super(kindOf(start));
        this.start = start;
        this.end = end;
    }

    /** Returns {@code INTERVAL start TO end}. Years and months do not mix with the smaller units. */
    public static IntervalType of(Unit start, Unit end) {
        if (start.compareTo(end) > 0 || kindOf(start) != kindOf(end)) {
            throw new SinterException(
                    UNSUPPORTED_DATATYPE,
                    "There is no INTERVAL " + start + " TO " + end
                            + ". Go from a larger unit to a smaller, within YEAR TO MONTH or DAY TO SECOND.");
        }
        return new IntervalType(start, end);
    }

    private static Kind kindOf(Unit unit) {
        return unit == Unit.YEAR || unit == Unit.MONTH ? Kind.YEAR_MONTH_INTERVAL : Kind.DAY_TIME_INTERVAL;
    }

    /** Returns the largest unit. */
    public Unit start() {
        return start;
    }

    /** Returns the smallest unit. */
    public Unit end() {
        return end;
    }

    @Override
    List<Object> pieces(boolean quoteNames) {
        return List.of(("interval " + start + (start == end ? "" : " to " + end)).toLowerCase(Locale.ROOT));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof IntervalType that && start == that.start && end == that.end;
    }

    @Override
    public int hashCode() {
        return start.name().hashCode() * 31 + end.name().hashCode();
    }
}
