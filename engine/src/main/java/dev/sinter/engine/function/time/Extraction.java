package dev.sinter.engine.function.time;

import static dev.sinter.ErrorCondition.INVALID_EXTRACT_FIELD;
import static dev.sinter.ErrorCondition.NON_FOLDABLE_ARGUMENT;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.IntervalType;
import dev.sinter.types.IntervalType.Unit;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Takes a field, which a constant names, from a date, a timestamp or an interval. */
public final class Extraction {
    private static final DecimalType SECONDS = DecimalType.of(8, Micros.DIGITS);

    private Extraction() {}

    @SqlFunction(
            name = {"extract", "date_part", "datepart"},
            signature = "(string, date | timestamp | interval) -> number",
            doc = "A field of a value: YEAR, YEAROFWEEK, QUARTER, MONTH, WEEK, DAY, DOW, DOW_ISO, DOY, HOUR, MINUTE, or"
                    + " SECOND with its fraction.")
    static Term extract(Invocation call) {
        Term name = call.arity(2).known(0);
        if (!name.isConstant()
                || !(name.type().equals(DataType.STRING) || name.type().equals(DataType.VOID))) {
            throw new SinterException(
                    NON_FOLDABLE_ARGUMENT,
                    "The field of " + call.name() + " must be a constant string. Choose among fields with CASE.");
        }
        Literal field = call.constant(0, DataType.STRING);
        if (field.isNull()) {
            return Literal.nullOf(DataType.DOUBLE);
        }
        String word = field.stringValue().toUpperCase(Locale.ROOT);
        DataType type = call.argument(1).type();
        Unit unit = unitOf(word);
        if (type.equals(DataType.CALENDAR_INTERVAL) && unit != null) {
            Term part = CalendarIntervals.part(call, call.argument(1), unit);
            return unit == Unit.DAY ? part : call.function(call.name(), field, part);
        }
        Term result = type instanceof IntervalType interval ? ofInterval(call, word, interval) : ofDatetime(call, word);
        if (result == null) {
            throw new SinterException(
                    INVALID_EXTRACT_FIELD,
                    "A value of type " + type + " has no field " + Excerpt.of(field.stringValue())
                            + ". See DESCRIBE FUNCTION extract.");
        }
        return result;
    }

    private static @Nullable Unit unitOf(String word) {
        return switch (word) {
            case "YEAR", "Y", "YEARS", "YR", "YRS" -> Unit.YEAR;
            case "MONTH", "MON", "MONS", "MONTHS" -> Unit.MONTH;
            case "DAY", "D", "DAYS" -> Unit.DAY;
            case "HOUR", "H", "HOURS", "HR", "HRS" -> Unit.HOUR;
            case "MINUTE", "M", "MIN", "MINS", "MINUTES" -> Unit.MINUTE;
            case "SECOND", "S", "SEC", "SECONDS", "SECS" -> Unit.SECOND;
            default -> null;
        };
    }

    private static @Nullable Term ofDatetime(Invocation call, String word) {
        Unit unit = unitOf(word);
        if (unit == Unit.SECOND) {
            return call.argument(1).type().equals(DataType.TIMESTAMP_NTZ)
                    ? field(call, "localMicrosOfMinute", DataType.TIMESTAMP_NTZ, SECONDS)
                    : field(call, "microsOfMinute", DataType.TIMESTAMP, SECONDS);
        }
        Term source = call.argument(1);
        if (unit != null) {
            return call.function(unit.name().toLowerCase(Locale.ROOT), source);
        }
        return switch (word) {
            case "YEAROFWEEK" -> field(call, "yearOfWeek", DataType.DATE, DataType.INT);
            case "QUARTER", "QTR" -> call.function("quarter", source);
            case "WEEK", "W", "WEEKS" -> call.function("weekofyear", source);
            case "DAYOFWEEK", "DOW" -> call.function("dayofweek", source);
            case "DAYOFWEEK_ISO", "DOW_ISO" -> field(call, "isoDayOfWeek", DataType.DATE, DataType.INT);
            case "DOY" -> call.function("dayofyear", source);
            default -> null;
        };
    }

    private static Term field(Invocation call, String method, DataType source, DataType result) {
        return call.apply(
                call.method(Fields.class, method).named(method).failing(false), result, call.argument(1, source));
    }

    private static @Nullable Term ofInterval(Invocation call, String word, IntervalType type) {
        Unit unit = unitOf(word);
        if (unit == null || unit.compareTo(type.start()) < 0 || unit.compareTo(type.end()) > 0) {
            return null;
        }
        Term interval = call.argument(1);
        long size = Micros.sizeOf(unit);
        return switch (unit) {
            case YEAR, DAY -> Reinterpret.as(DataType.INT, TimeTerms.of(call).inUnits("wholeUnits", interval, size));
            case MONTH -> part(call, size, Unit.YEAR, DataType.TINYINT);
            case HOUR -> part(call, size, Unit.DAY, DataType.TINYINT);
            case MINUTE -> part(call, size, Unit.HOUR, DataType.TINYINT);
            case SECOND -> part(call, 1, Unit.MINUTE, SECONDS);
        };
    }

    private static Term part(Invocation call, long size, Unit larger, DataType type) {
        MethodCall method = call.method(Fields.class, "ofInterval")
                .with(size, Micros.sizeOf(larger))
                .failing(false);
        return Reinterpret.as(type, call.apply(method, DataType.BIGINT, TimeTerms.amount(call.argument(1))));
    }
}
