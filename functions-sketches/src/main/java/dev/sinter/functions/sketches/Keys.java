package dev.sinter.functions.sketches;

import dev.sinter.Row;
import dev.sinter.spi.function.CallSite;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** The values whose distinct ones Theta and Tuple sketches count, in the forms that Spark hashes them in. */
final class Keys {
    static final String TYPES = "int, bigint, float, double, string, binary, array<int> or array<bigint>";

    private static final DataType INTS = ArrayType.of(DataType.INT);
    private static final DataType LONGS = ArrayType.of(DataType.BIGINT);

    private Keys() {}

    /** Checks the first argument, and returns what reads it as a {@code long[]}, an {@code int[]} or a {@code byte[]}. */
    static Function<Row, Object> reader(CallSite call) {
        Arguments.expectOneOf(
                call,
                0,
                List.of(
                        DataType.INT,
                        DataType.BIGINT,
                        DataType.FLOAT,
                        DataType.DOUBLE,
                        DataType.STRING,
                        DataType.BINARY,
                        INTS,
                        LONGS));
        DataType type = call.type(0);
        if (type.equals(DataType.STRING) || type.equals(DataType.BINARY)) {
            call.cast(0, DataType.BINARY);
            return row -> Arguments.bytes(row, 0);
        }
        if (type.equals(INTS)) {
            return row -> elements(row).mapToInt(Number::intValue).toArray();
        }
        if (type.equals(LONGS)) {
            return row -> elements(row).mapToLong(Number::longValue).toArray();
        }
        // The library hashes a number as an array of one long, and both zeros of a double alike.
        return type.equals(DataType.FLOAT) || type.equals(DataType.DOUBLE)
                ? row -> new long[] {Double.doubleToLongBits(row.getDouble(0) + 0.0)}
                : row -> new long[] {row.getLong(0)};
    }

    /** A null element counts as 0, as in Spark. */
    private static Stream<Number> elements(Row row) {
        return ((List<?>) Objects.requireNonNull(row.get(0)))
                .stream().map(element -> element == null ? (Number) 0 : (Number) element);
    }
}
