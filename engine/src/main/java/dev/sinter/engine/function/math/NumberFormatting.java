package dev.sinter.engine.function.math;

import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Int128;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigDecimal;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.Locale;

/** {@code format_number}. Each call in a statement has an instance, which keeps the format of the last row. */
public final class NumberFormatting {
    private static final String GROUPED = "#,##0";

    private final DecimalFormat format = new DecimalFormat(GROUPED, DecimalFormatSymbols.getInstance(Locale.US));
    private final Slice lastPattern = new Slice();

    @SqlFunction(
            name = "format_number",
            signature = "(number, digits int or pattern string) -> string",
            doc = "A number with commas and a count of digits after the point, or as a java.text.DecimalFormat pattern"
                    + " says. Halves round to even.")
    static Term formatNumber(Invocation call) {
        DataType given = call.arity(2).argument(0).type();
        if (!Types.isNumeric(given) && !Types.isVoid(given)) {
            throw call.mismatch(0, "a number");
        }
        DataType how = call.argument(1).type();
        boolean patterned = how.equals(DataType.STRING);
        if (!patterned && !how.equals(DataType.INT) && !Types.isVoid(how)) {
            throw call.mismatch(1, "an int or a string");
        }
        Term pattern = patterned
                ? call.argument(1)
                : call.apply(
                        call.method(NumberFormatting.class, "patternFor"),
                        DataType.STRING,
                        call.argument(1, DataType.INT));
        if (given instanceof DecimalType decimal) {
            MethodCall method = call.method(NumberFormatting.class, "ofDecimal").with(decimal.scale());
            return call.apply(method, DataType.STRING, Rescale.wide(call.argument(0)), pattern);
        }
        boolean floating = Types.isFloating(given);
        return call.apply(
                call.method(NumberFormatting.class, floating ? "ofDouble" : "ofLong"),
                DataType.STRING,
                call.argument(0, floating ? DataType.DOUBLE : DataType.BIGINT),
                pattern);
    }

    public static Slice patternFor(int digits, Slice result, Outcome outcome) {
        if (digits < 0) {
            return outcome.none(result);
        }
        byte[] pattern = result.allocate(GROUPED.length() + (digits == 0 ? 0 : 1L + digits));
        for (int i = 0; i < result.length(); i++) {
            pattern[i] = (byte) (i < GROUPED.length() ? GROUPED.charAt(i) : i == GROUPED.length() ? '.' : '0');
        }
        return result;
    }

    public static Slice ofLong(long value, Slice pattern, Slice result, NumberFormatting last) {
        return result.clear().append(last.formatFor(pattern).format(value));
    }

    public static Slice ofDouble(double value, Slice pattern, Slice result, NumberFormatting last) {
        return result.clear().append(last.formatFor(pattern).format(value));
    }

    public static Slice ofDecimal(Int128 value, Slice pattern, int scale, Slice result, NumberFormatting last) {
        return result.clear().append(last.formatFor(pattern).format(new BigDecimal(value.toBigInteger(), scale)));
    }

    private DecimalFormat formatFor(Slice pattern) {
        if (!pattern.sameBytes(lastPattern)) {
            try {
                format.applyPattern(pattern.length() == 0 ? GROUPED : pattern.toString());
            } catch (IllegalArgumentException malformed) {
                // A part of the pattern may have been applied, and an evaluator goes on to the next row.
                format.applyPattern(GROUPED);
                lastPattern.clear();
                throw new SinterException(
                        INVALID_PARAMETER_VALUE,
                        "format_number cannot use the pattern '" + pattern + "'. Write one such as '#,##0.00'.",
                        malformed);
            }
            lastPattern.copyFrom(pattern);
        }
        return format;
    }
}
