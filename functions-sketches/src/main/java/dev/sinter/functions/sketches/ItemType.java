package dev.sinter.functions.sketches;

import dev.sinter.functions.sketches.shaded.common.ArrayOfBooleansSerDe;
import dev.sinter.functions.sketches.shaded.common.ArrayOfDoublesSerDe;
import dev.sinter.functions.sketches.shaded.common.ArrayOfItemsSerDe;
import dev.sinter.functions.sketches.shaded.common.ArrayOfLongsSerDe;
import dev.sinter.functions.sketches.shaded.common.ArrayOfNumbersSerDe;
import dev.sinter.functions.sketches.shaded.common.ArrayOfStringsSerDe;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.StructType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * How a top-k sketch holds the values of one SQL type, which is as Spark's does.
 *
 * @param toItem turns a value of a row into an item of the sketch
 * @param toValue does the reverse
 */
record ItemType(
        DataType type, ArrayOfItemsSerDe<Object> serde, UnaryOperator<Object> toItem, UnaryOperator<Object> toValue) {
    private static final int INT_DIGITS = 9;
    private static final int LONG_DIGITS = 18;
    private static final long MICROS_PER_SECOND = 1_000_000;

    /** Returns null for a type that a sketch cannot hold. */
    static @Nullable ItemType of(DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> plain(type, new ArrayOfBooleansSerDe());
            case TINYINT, SMALLINT, INT, FLOAT -> plain(type, new ArrayOfNumbersSerDe());
            case BIGINT -> plain(type, new ArrayOfLongsSerDe());
            case DOUBLE -> plain(type, new ArrayOfDoublesSerDe());
            case STRING -> plain(type, new ArrayOfStringsSerDe());
            case DATE ->
                converted(
                        type,
                        new ArrayOfNumbersSerDe(),
                        value -> (int) ((LocalDate) value).toEpochDay(),
                        item -> LocalDate.ofEpochDay((Integer) item));
            case TIMESTAMP ->
                converted(type, new ArrayOfLongsSerDe(), value -> micros((Instant) value), ItemType::instant);
            case TIMESTAMP_NTZ ->
                converted(
                        type,
                        new ArrayOfLongsSerDe(),
                        value -> micros(((LocalDateTime) value).toInstant(ZoneOffset.UTC)),
                        item -> LocalDateTime.ofInstant(instant(item), ZoneOffset.UTC));
            case DECIMAL -> decimal((DecimalType) type);
            default -> null;
        };
    }

    private static ItemType decimal(DecimalType type) {
        if (type.precision() > LONG_DIGITS) {
            return converted(
                    type,
                    new BigIntegerSerDe(),
                    value -> ((BigDecimal) value).unscaledValue(),
                    item -> new BigDecimal((BigInteger) item, type.scale()));
        }
        UnaryOperator<Object> toValue = item -> BigDecimal.valueOf(((Number) item).longValue(), type.scale());
        return type.precision() > INT_DIGITS
                ? converted(
                        type,
                        new ArrayOfLongsSerDe(),
                        value -> ((BigDecimal) value).unscaledValue().longValue(),
                        toValue)
                : converted(
                        type,
                        new ArrayOfNumbersSerDe(),
                        value -> ((BigDecimal) value).unscaledValue().intValue(),
                        toValue);
    }

    private static ItemType plain(DataType type, ArrayOfItemsSerDe<?> serde) {
        return converted(type, serde, UnaryOperator.identity(), UnaryOperator.identity());
    }

    @SuppressWarnings("unchecked") // The serde sees only what toItem gives.
    private static ItemType converted(
            DataType type, ArrayOfItemsSerDe<?> serde, UnaryOperator<Object> toItem, UnaryOperator<Object> toValue) {
        return new ItemType(type, (ArrayOfItemsSerDe<Object>) serde, toItem, toValue);
    }

    private static long micros(Instant instant) {
        return instant.getEpochSecond() * MICROS_PER_SECOND + instant.getNano() / 1000;
    }

    private static Instant instant(Object micros) {
        return Instant.EPOCH.plus((Long) micros, ChronoUnit.MICROS);
    }

    /** Returns the text by which a sketch's state names this type. */
    String ddl() {
        return type.equals(DataType.STRING)
                ? "item string not null"
                : "item " + type.toString().toUpperCase(Locale.ROOT) + " NOT NULL";
    }

    /** Returns the type that such a text names, or null if a sketch cannot hold it. */
    static @Nullable ItemType parse(String ddl) {
        return of(StructType.parse(ddl).field(0).type());
    }
}
