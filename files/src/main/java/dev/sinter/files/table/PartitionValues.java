package dev.sinter.files.table;

import static dev.sinter.ErrorCondition.INVALID_PARTITION_VALUE;

import dev.sinter.SinterException;
import dev.sinter.files.layout.Partition;
import dev.sinter.files.schema.VectorValues;
import dev.sinter.files.schema.Widening;
import dev.sinter.spi.format.FormatContext;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the values of partition folders with the engine's conversions, and infers their types. Thread-safe. */
final class PartitionValues {
    private static final int MAX_CACHED_CASTS = 100_000;

    // Inference takes fewer spellings than a cast does.
    private static final Pattern INTEGER = Pattern.compile("[+-]?\\d+");
    private static final Pattern EXACT = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,2})?");
    private static final Pattern FLOATING = Pattern.compile("\\s*[+-]?(NaN|Infinity|[.\\d].*)\\s*");
    private static final Pattern DATE = Pattern.compile("([+-]\\d*)?\\d{4}-\\d\\d-\\d\\d");
    private static final Pattern TIMESTAMP = Pattern.compile(DATE + " \\d\\d:\\d\\d:\\d\\d(\\.\\d)?");

    private record Cast(String text, DataType type) {}

    private final FormatContext context;
    /** Every scan asks again for each partition. */
    private final Map<Cast, Optional<Object>> casts = new ConcurrentHashMap<>();

    PartitionValues(FormatContext context) {
        this.context = context;
    }

    /** Returns a folder's value, as {@link dev.sinter.Row#get} gives it. */
    @Nullable
    Object of(String folder, DataType type) {
        String escaped = Partition.escapedValueOf(folder);
        if (escaped == null) {
            return null;
        }
        Object value = cast(Partition.unescape(escaped), type);
        if (value == null) {
            throw new SinterException(
                    INVALID_PARTITION_VALUE,
                    "The folder " + folder + " does not name a value of type " + type
                            + ". Rename the folder, or compile the query again.");
        }
        return value;
    }

    /** Returns a folder's value, in the form that {@link VectorValues} describes. */
    @Nullable
    Object inVector(String folder, DataType type) {
        return toVector(of(folder, type), type);
    }

    static @Nullable Object toVector(@Nullable Object value, DataType type) {
        if (value instanceof String text) {
            return text.getBytes(StandardCharsets.UTF_8);
        }
        return value == null ? null : VectorValues.of(value, type);
    }

    private @Nullable Object cast(String text, DataType type) {
        if (type.equals(DataType.STRING)) {
            return text;
        }
        if (casts.size() > MAX_CACHED_CASTS) {
            casts.clear();
        }
        return casts.computeIfAbsent(new Cast(text, type), key -> Optional.ofNullable(context.cast(text, type)))
                .orElse(null);
    }

    /**
     * Returns the first type, in Spark's order, that a folder's value can be read as. That of null is void. Only a
     * timestamp may have escapes.
     */
    DataType inferType(String folder) {
        String text = Partition.escapedValueOf(folder);
        if (text == null) {
            return DataType.VOID;
        }
        if (!Boolean.parseBoolean(context.setting(FormatContext.INFERS_PARTITION_TYPES))) {
            return DataType.STRING;
        }
        for (DataType type : List.of(DataType.INT, DataType.BIGINT)) {
            if (reads(text, INTEGER, type)) {
                return type;
            }
        }
        if (EXACT.matcher(text).matches()) {
            BigDecimal number = new BigDecimal(text);
            int digits = number.precision() - number.scale();
            if (number.scale() <= 0 && digits <= DecimalType.MAX_PRECISION) {
                return DecimalType.of(digits, 0);
            }
        }
        if (reads(text, FLOATING, DataType.DOUBLE)) {
            return DataType.DOUBLE;
        }
        if (reads(text, DATE, DataType.DATE)) {
            return DataType.DATE;
        }
        return reads(Partition.unescape(text), TIMESTAMP, DataType.TIMESTAMP) ? DataType.TIMESTAMP : DataType.STRING;
    }

    private boolean reads(String text, Pattern spelling, DataType type) {
        return spelling.matcher(text).matches() && cast(text, type) != null;
    }

    /** Returns the type of a column whose folders suggest two. Text holds whatever nothing narrower does. */
    static DataType commonType(DataType a, DataType b) {
        if (a.equals(DataType.VOID) || b.equals(DataType.VOID)) {
            return a.equals(DataType.VOID) ? b : a;
        }
        if (!a.equals(b) && List.of(DataType.DATE, DataType.TIMESTAMP).containsAll(List.of(a, b))) {
            return DataType.TIMESTAMP;
        }
        return Objects.requireNonNullElse(Widening.common(a, b), DataType.STRING);
    }
}
