package dev.sinter.engine.function.infer;

import dev.sinter.engine.function.cast.CastParser;
import dev.sinter.engine.function.document.TextOptions;
import dev.sinter.engine.function.document.ValueColumn;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigDecimal;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Tells the type that Spark infers for the strings of JSON. It serves one thread. */
public final class JsonStrings implements Function<String, DataType> {
    /** Jackson takes no longer number, and parsing one takes quadratic time. */
    private static final int LONGEST_NUMBER = 1_000;

    private static final Pattern DECIMAL = Pattern.compile("[+-]?[\\d,]*\\.?\\d+");

    private final boolean prefersDecimal;
    private final Predicate<Slice> isTimestamp;

    public JsonStrings(TextOptions options) {
        this.prefersDecimal = options.flag("prefersDecimal", false);
        this.isTimestamp = options.flag("inferTimestamp", false)
                ? ValueColumn.probe(
                        DataType.TIMESTAMP,
                        new CastParser(DataType.TIMESTAMP, options.pattern(DataType.TIMESTAMP), options.zone()))
                : text -> false;
    }

    @Override
    public DataType apply(String text) {
        if (text.isEmpty()) {
            return DataType.VOID;
        }
        if (prefersDecimal && decimal(text) instanceof DecimalType type) {
            return type;
        }
        return isTimestamp.test(Slice.of(text)) ? DataType.TIMESTAMP : DataType.STRING;
    }

    /** Returns the decimal type of a number, which may have commas; another type if there is none. */
    public static DataType decimal(String text) {
        return text.length() <= LONGEST_NUMBER && DECIMAL.matcher(text).matches()
                ? CommonTypes.decimal(new BigDecimal(text.replace(",", "")))
                : DataType.STRING;
    }
}
