package dev.sinter.engine.function.csv;

import dev.sinter.engine.function.document.TextOptions;
import dev.sinter.engine.function.document.ValueColumn;
import dev.sinter.engine.function.infer.CommonTypes;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.format.CsvValues;
import dev.sinter.spi.format.TextParser;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spark's inference of a column's type: each cell is tried as the type so far, and then as each later one. */
public final class CellValues implements CsvValues {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("[+-]?(\\d{1,100}\\.?|\\d{1,100}[eE][+-]?0)");
    private static final Pattern ISO_PATTERN = Pattern.compile("yyyy(-MM?(-dd?)?)?");

    private final TextOptions options;
    private final TextOptions strictDates;
    private final boolean prefersDate;
    private final Slice cell = new Slice();

    /** Each is made when it is first needed, as a reader that infers nothing needs none. */
    private final Map<DataType.Kind, Predicate<Slice>> probes = new EnumMap<>(DataType.Kind.class);

    /** Whether a column of both dates and timestamps can be read as timestamps. */
    private final boolean datesWiden;

    public CellValues(TextOptions options) {
        this.options = options;
        this.strictDates = options.withDefault("dateFormat", "yyyy-MM-dd");
        this.prefersDate = options.flag("preferDate", true);
        String date = Objects.requireNonNull(strictDates.pattern(DataType.DATE));
        String timestamp = options.pattern(DataType.TIMESTAMP);
        this.datesWiden = timestamp == null ? ISO_PATTERN.matcher(date).matches() : date.equals(timestamp);
    }

    @Override
    public TextParser newParser(DataType type) {
        return CellParsers.of(type, options);
    }

    @Override
    public DataType common(DataType a, DataType b) {
        return !datesWiden && !a.equals(b) && CommonTypes.isTime(a) && CommonTypes.isTime(b)
                ? DataType.STRING
                : CommonTypes.of(a, b);
    }

    @Override
    public DataType widen(DataType soFar, byte[] text, int start, int length) {
        cell.set(text, start, length);
        return soFar.equals(DataType.STRING) ? soFar : common(soFar, typeFrom(soFar));
    }

    private DataType typeFrom(DataType soFar) {
        if (!CommonTypes.isTime(soFar) && !soFar.equals(DataType.BOOLEAN)) {
            DataType number = numberFrom(soFar);
            if (number != null) {
                return number;
            }
        }
        if (prefersDate && !soFar.equals(DataType.TIMESTAMP) && cellIs(DataType.DATE)) {
            return DataType.DATE;
        }
        if (cellIs(DataType.TIMESTAMP)) {
            return DataType.TIMESTAMP;
        }
        return cellIs(DataType.BOOLEAN) ? DataType.BOOLEAN : DataType.STRING;
    }

    private @Nullable DataType numberFrom(DataType soFar) {
        boolean mayBeWhole = !soFar.equals(DataType.DOUBLE);
        if (mayBeWhole && !(soFar instanceof DecimalType)) {
            if (cellIs(DataType.INT)) {
                return DataType.INT;
            }
            if (cellIs(DataType.BIGINT)) {
                return DataType.BIGINT;
            }
        }
        if (!cellIs(DataType.DOUBLE)) {
            return null;
        }
        return mayBeWhole && WHOLE_NUMBER.matcher(cell.toString()).matches()
                ? CommonTypes.decimal(new BigDecimal(cell.toString()))
                : DataType.DOUBLE;
    }

    private boolean cellIs(DataType type) {
        Predicate<Slice> probe = probes.get(type.kind());
        if (probe == null) {
            probe = ValueColumn.probe(type, CellParsers.of(type, strictDates));
            probes.put(type.kind(), probe);
        }
        return probe.test(cell);
    }
}
