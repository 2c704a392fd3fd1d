package dev.sinter.memory.agrona;

import dev.sinter.CalendarInterval;
import dev.sinter.Row;
import dev.sinter.Variant;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import dev.sinter.types.IntervalType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Period;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded types and plain values of them. */
final class RandomValues {
    private static final List<DataType> ATOMS = List.of(
            DataType.BOOLEAN,
            DataType.TINYINT,
            DataType.SMALLINT,
            DataType.INT,
            DataType.BIGINT,
            DataType.FLOAT,
            DataType.DOUBLE,
            DecimalType.of(18, 2),
            DecimalType.of(38, 10),
            DataType.STRING,
            DataType.BINARY,
            DataType.DATE,
            DataType.TIMESTAMP,
            DataType.TIMESTAMP_NTZ,
            IntervalType.of(IntervalType.Unit.YEAR, IntervalType.Unit.MONTH),
            IntervalType.of(IntervalType.Unit.DAY, IntervalType.Unit.SECOND));

    private final Random random;

    RandomValues(Random random) {
        this.random = random;
    }

    StructType struct(int depth) {
        return StructType.of(IntStream.range(0, size(depth))
                .mapToObj(i -> StructField.of("f" + i, type(depth - 1)))
                .toList());
    }

    List<Object> fields(StructType type) {
        return type.fields().stream().map(field -> valueOrNull(field.type())).toList();
    }

    private DataType type(int depth) {
        return switch (depth <= 0 ? -1 : random.nextInt(8)) {
            case 0 -> ArrayType.of(type(depth - 1));
            case 1 -> MapType.of(atom(), type(depth - 1));
            case 2 -> struct(depth);
            case 3 -> DataType.VOID;
            case 4 -> random.nextBoolean() ? DataType.VARIANT : DataType.CALENDAR_INTERVAL;
            default -> atom();
        };
    }

    private DataType atom() {
        return ATOMS.get(random.nextInt(ATOMS.size()));
    }

    /** Mostly small, and now and then past one word of null bits. */
    private int size(int depth) {
        return depth <= 1 && random.nextInt(10) == 0 ? 60 + random.nextInt(80) : random.nextInt(5);
    }

    private Object valueOrNull(DataType type) {
        return random.nextInt(6) == 0 ? null : value(type);
    }

    private Object value(DataType type) {
        long bits = random.nextInt(8) == 0 ? Long.MIN_VALUE - random.nextInt(2) : random.nextLong();
        Duration micros = Duration.of(bits, ChronoUnit.MICROS);
        return switch (type.kind()) {
            case VOID -> null;
            case BOOLEAN -> bits < 0;
            case TINYINT -> (byte) bits;
            case SMALLINT -> (short) bits;
            case INT -> (int) bits;
            case BIGINT -> bits;
            case FLOAT -> Float.intBitsToFloat((int) bits);
            case DOUBLE -> Double.longBitsToDouble(bits);
            case DECIMAL -> {
                DecimalType decimal = (DecimalType) type;
                BigInteger digits = new BigInteger(random.nextInt(decimal.precision() * 3), random);
                yield new BigDecimal(bits < 0 ? digits.negate() : digits, decimal.scale());
            }
            case STRING, COLLATED_STRING -> "aé語😀".repeat(random.nextInt(3)) + "x".repeat(random.nextInt(20));
            case BINARY -> new BigInteger(random.nextInt(200), random).toByteArray();
            case DATE -> LocalDate.ofEpochDay(bits >> 32);
            case TIMESTAMP -> Instant.EPOCH.plus(micros);
            case TIMESTAMP_NTZ -> LocalDateTime.ofInstant(Instant.EPOCH.plus(micros), ZoneOffset.UTC);
            case YEAR_MONTH_INTERVAL -> Period.ofMonths((int) bits).normalized();
            case DAY_TIME_INTERVAL -> micros;
            case CALENDAR_INTERVAL -> new CalendarInterval(random.nextInt(), random.nextInt(), bits);
            // An integer of one byte, with no keys.
            case VARIANT -> Variant.of(new byte[] {12, (byte) bits}, new byte[] {1, 0, 0});
            case ARRAY ->
                Stream.generate(() -> valueOrNull(((ArrayType) type).elementType()))
                        .limit(size(1))
                        .toList();
            case MAP -> entries((MapType) type);
            case STRUCT -> fields((StructType) type);
        };
    }

    private Map<Object, Object> entries(MapType type) {
        Map<Object, Object> entries = new LinkedHashMap<>();
        Set<Object> seen = new HashSet<>();
        for (int i = random.nextInt(5); i > 0; i--) {
            Object key = value(type.keyType());
            if (seen.add(comparable(key))) {
                entries.put(key, valueOrNull(type.valueType()));
            }
        }
        return entries;
    }

    /** A value in a form whose {@code equals} minds the content of bytes and the order of maps. */
    static Object comparable(Object value) {
        if (value instanceof Row row) {
            return IntStream.range(0, row.size())
                    .mapToObj(i -> comparable(row.get(i)))
                    .toList();
        }
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> comparable(Arrays.asList(entry.getKey(), entry.getValue())))
                    .toList();
        }
        if (value instanceof List<?> list) {
            return list.stream().map(RandomValues::comparable).toList();
        }
        return value instanceof byte[] bytes ? HexFormat.of().formatHex(bytes) : value;
    }
}
