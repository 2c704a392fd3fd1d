package dev.sinter.format.text.csv;

import dev.sinter.format.text.infer.CommonTypes;
import dev.sinter.format.text.infer.Probe;
import dev.sinter.format.text.io.Bytes;
import dev.sinter.format.text.io.TimePatterns;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spark's inference of a column's type: each cell is tried as the type so far, and then as each later one. */
final class SparkTypes {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("[+-]?(\\d{1,100}\\.?|\\d{1,100}[eE][+-]?0)");
    private static final Pattern ISO_PATTERN = Pattern.compile("yyyy(-MM?(-dd?)?)?");

    private final Probe ints;
    private final Probe bigints;
    private final Probe doubles;
    private final @Nullable Probe dates;
    private final Probe timestamps;
    private final Probe booleans;

    /** Whether a column of both dates and timestamps can be read as timestamps. */
    private final boolean datesWiden;

    SparkTypes(SparkValues values) {
        Function<DataType, Probe> probe = type -> new Probe(type, values.newParser(type));
        TimePatterns patterns = values.options().patterns();
        String date = Objects.requireNonNullElse(patterns.date(), "yyyy-MM-dd");
        this.ints = probe.apply(DataType.INT);
        this.bigints = probe.apply(DataType.BIGINT);
        this.doubles = probe.apply(DataType.DOUBLE);
        this.dates = values.options().prefersDate()
                ? new Probe(DataType.DATE, values.conversions().newParser(DataType.DATE, date))
                : null;
        this.timestamps = probe.apply(DataType.TIMESTAMP);
        this.booleans = probe.apply(DataType.BOOLEAN);
        this.datesWiden =
                patterns.timestamp() == null ? ISO_PATTERN.matcher(date).matches() : date.equals(patterns.timestamp());
    }

    DataType common(DataType a, DataType b) {
        return !datesWiden && !a.equals(b) && CommonTypes.isTime(a) && CommonTypes.isTime(b)
                ? DataType.STRING
                : CommonTypes.of(a, b);
    }

    /** Returns a column's type once it has another cell. */
    DataType widen(DataType soFar, byte[] text, int start, int length) {
        return soFar.equals(DataType.STRING) ? soFar : common(soFar, typeFrom(soFar, text, start, length));
    }

    private DataType typeFrom(DataType soFar, byte[] text, int start, int length) {
        if (!CommonTypes.isTime(soFar) && !soFar.equals(DataType.BOOLEAN)) {
            DataType number = numberFrom(soFar, text, start, length);
            if (number != null) {
                return number;
            }
        }
        if (dates != null && !soFar.equals(DataType.TIMESTAMP) && dates.accepts(text, start, length)) {
            return DataType.DATE;
        }
        if (timestamps.accepts(text, start, length)) {
            return DataType.TIMESTAMP;
        }
        return booleans.accepts(text, start, length) ? DataType.BOOLEAN : DataType.STRING;
    }

    private @Nullable DataType numberFrom(DataType soFar, byte[] text, int start, int length) {
        boolean mayBeWhole = !soFar.equals(DataType.DOUBLE);
        if (mayBeWhole && !(soFar instanceof DecimalType)) {
            if (ints.accepts(text, start, length)) {
                return DataType.INT;
            }
            if (bigints.accepts(text, start, length)) {
                return DataType.BIGINT;
            }
        }
        if (!doubles.accepts(text, start, length)) {
            return null;
        }
        return mayBeWhole
                        && WHOLE_NUMBER.matcher(Bytes.text(text, start, length)).matches()
                ? CommonTypes.decimal(new BigDecimal(Bytes.text(text, start, length)).precision(), 0)
                : DataType.DOUBLE;
    }
}
