package dev.sinter.engine.function.text;

import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.runtime.Limits;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.types.DataType;
import java.math.BigDecimal;
import java.util.Formatter;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Takes the arguments of one {@code format_string} and writes them. A plain {@code %s} or {@code %d} of a string or a
 * whole number is written directly, and the rest by a {@link Formatter}.
 */
public final class FormatWriter {
    private final PatternCache<FormatTemplate> template = new PatternCache<>(FormatTemplate::parse);
    private final StringBuilder chars = new StringBuilder();
    private final Formatter formatter = new Formatter(chars, Locale.US);
    private final Slice result = new Slice();
    private final Argument[] arguments;

    /** The value of an argument for the present row, in the field that suits its kind. */
    private static final class Argument {
        final DataType.Kind kind;
        final Slice text = new Slice();
        boolean isNull;
        long whole;
        double floating;

        Argument(DataType.Kind kind) {
            this.kind = kind;
        }

        /** Dates, times and intervals are the numbers that hold them, as in Spark. */
        @Nullable
        Object boxed() {
            if (isNull) {
                return null;
            }
            return switch (kind) {
                case BOOLEAN -> whole != 0;
                case TINYINT -> (byte) whole;
                case SMALLINT -> (short) whole;
                case INT, DATE, YEAR_MONTH_INTERVAL -> (int) whole;
                case BIGINT, TIMESTAMP, TIMESTAMP_NTZ, DAY_TIME_INTERVAL -> whole;
                case FLOAT -> (float) floating;
                case DOUBLE -> floating;
                case DECIMAL -> new BigDecimal(text.toString());
                case VOID, STRING, BINARY, ARRAY, MAP, STRUCT, COLLATED_STRING, CALENDAR_INTERVAL, VARIANT ->
                    text.toString();
            };
        }
    }

    FormatWriter(List<DataType.Kind> kinds) {
        this.arguments = kinds.stream().map(Argument::new).toArray(Argument[]::new);
    }

    public void setNull(int index, boolean isNull) {
        arguments[index].isNull = isNull;
    }

    public void set(int index, boolean value) {
        arguments[index].whole = value ? 1 : 0;
    }

    public void set(int index, long value) {
        arguments[index].whole = value;
    }

    public void set(int index, double value) {
        arguments[index].floating = value;
    }

    public void set(int index, Slice value) {
        arguments[index].text.set(value, 0, value.length());
    }

    public Slice write(Slice format) {
        List<FormatTemplate.Part> parts = template.of(format).parts();
        result.clear();
        for (int i = 0; i < parts.size(); i++) {
            FormatTemplate.Part part = parts.get(i);
            result.append(part.before());
            if (part.argument() >= arguments.length) {
                throw FormatTemplate.faulty(
                        format.toString(), part.specifier() + " needs value " + (part.argument() + 1), "Pass it.");
            }
            if (!writeDirectly(part)) {
                writeByFormatter(part, format);
            }
        }
        return result;
    }

    private boolean writeDirectly(FormatTemplate.Part part) {
        String specifier = part.specifier();
        if (part.argument() == FormatTemplate.NO_ARGUMENT) {
            if (specifier.equals("%%")) {
                result.append('%');
                return true;
            }
            return specifier.isEmpty();
        }
        Argument argument = arguments[part.argument()];
        if (argument.isNull || !(specifier.equals("%s") || specifier.equals("%d"))) {
            return false;
        }
        if (argument.kind == DataType.Kind.STRING && specifier.equals("%s")) {
            result.append(Utf8.repaired(argument.text));
            return true;
        }
        if (argument.kind != DataType.Kind.INT && argument.kind != DataType.Kind.BIGINT) {
            return false;
        }
        chars.setLength(0);
        chars.append(argument.whole);
        for (int at = 0; at < chars.length(); at++) {
            result.append(chars.charAt(at));
        }
        return true;
    }

    private void writeByFormatter(FormatTemplate.Part part, Slice format) {
        Limits.checkBytes(result.length() + part.leastSize());
        Object value = part.argument() == FormatTemplate.NO_ARGUMENT ? null : arguments[part.argument()].boxed();
        chars.setLength(0);
        try {
            formatter.format(part.specifier(), value);
        } catch (IllegalFormatException unfit) {
            throw FormatTemplate.faulty(
                    format.toString(),
                    part.specifier() + " is unknown, or cannot write " + Excerpt.of(String.valueOf(value)),
                    "Use %s for any value, %d for a whole number and %f for a fraction.");
        }
        result.append(chars.toString());
    }
}
