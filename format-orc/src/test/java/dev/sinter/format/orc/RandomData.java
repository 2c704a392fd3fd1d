package dev.sinter.format.orc;

import dev.sinter.files.schema.NestedTypes;
import dev.sinter.format.orc.shaded.orc.TypeDescription;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Random types, and values whose patterns bring out every encoding. */
final class RandomData {
    private static final List<String> ATOMS = List.of(
            "boolean",
            "tinyint",
            "smallint",
            "int",
            "bigint",
            "bigint",
            "float",
            "double",
            "string",
            "string",
            "binary",
            "varchar(300)",
            "date",
            "timestamp",
            "timestamp with local time zone",
            "decimal(5,2)",
            "decimal(18,0)",
            "decimal(18,9)",
            "decimal(22,4)",
            "decimal(38,0)",
            "decimal(38,30)");
    private static final double[] ODD_DOUBLES = {0.0, -0.0, Double.NaN, Double.POSITIVE_INFINITY};
    private static final List<String> PREFIXES = List.of("", "a", "é", "\uE000", "😀", "long ".repeat(40));

    private final Random random;

    RandomData(Random random) {
        this.random = random;
    }

    String type(int depth) {
        return switch (depth == 0 ? -1 : random.nextInt(9)) {
            case 0 -> "array<" + type(depth - 1) + ">";
            case 1 -> "map<" + type(0) + "," + type(depth - 1) + ">";
            case 2, 3 -> "struct<a:" + type(depth - 1) + ",b:" + type(depth - 1) + ">";
            case 4 -> "uniontype<" + type(depth - 1) + "," + type(depth - 1) + ">";
            default -> ATOMS.get(random.nextInt(ATOMS.size()));
        };
    }

    /** Returns values with no nulls, a few, long stretches of them, or nothing else. */
    Supplier<Object> values(TypeDescription type) {
        Supplier<Object> present = presentValues(type);
        int[] count = {0};
        return switch (random.nextInt(10)) {
            case 0, 1, 2 -> () -> random.nextInt(5) == 0 ? null : present.get();
            case 3, 4 -> () -> count[0]++ / 1300 % 2 == 0 ? null : present.get();
            case 5 -> () -> random.nextInt(2000) > 0 ? null : present.get();
            default -> present;
        };
    }

    private Supplier<Object> presentValues(TypeDescription type) {
        if (type.getChildren() != null) {
            return nested(type);
        }
        LongSupplier numbers = numbers();
        return () -> atom(type, numbers.getAsLong());
    }

    private Object atom(TypeDescription type, long number) {
        return switch (type.getCategory()) {
            case BOOLEAN -> number >> 3 & 1;
            case BYTE -> (long) (byte) number;
            case SHORT -> (long) (short) number;
            case INT -> (long) (int) number;
            case LONG -> number;
            case FLOAT, DOUBLE -> number % 499 == 0 ? ODD_DOUBLES[random.nextInt(4)] : (double) (number / 8f);
            case DATE -> number % 100_000;
            // Keeps clear of the second before 1970, which ORC cannot hold.
            case TIMESTAMP, TIMESTAMP_INSTANT -> number % 1_000_000_000_000L * 1500 - (number < 0 ? 1_000_000 : 0);
            case DECIMAL ->
                new BigDecimal(
                        BigInteger.valueOf(number)
                                .pow(type.getPrecision() > 30 ? 3 : 1)
                                .remainder(BigInteger.TEN.pow(type.getPrecision())),
                        type.getScale());
            default -> number % 7 == 0 ? "" : PREFIXES.get(Math.floorMod(number >> 9, PREFIXES.size())) + number;
        };
    }

    private Supplier<Object> nested(TypeDescription type) {
        List<Supplier<Object>> parts =
                type.getChildren().stream().map(this::values).toList();
        Supplier<Object> keys = presentValues(type.getChildren().get(0));
        return () -> switch (type.getCategory()) {
            case LIST -> Stream.generate(parts.get(0)).limit(random.nextInt(4)).toList();
            case MAP ->
                Stream.generate(() -> OrcFiles.row(keys.get(), parts.get(1).get()))
                        .limit(random.nextInt(3))
                        .toList();
            case UNION ->
                random.nextBoolean()
                        ? OrcFiles.row(0L, parts.get(0).get(), null)
                        : OrcFiles.row(1L, null, parts.get(1).get());
            default -> parts.stream().map(Supplier::get).toList();
        };
    }

    /** Returns numbers that change their pattern now and then: constant, stepping, drifting, noisy, or with outliers. */
    private LongSupplier numbers() {
        long[] last = {0};
        int[] pattern = {random.nextInt(6), 1 + random.nextInt(64)};
        int stretch = 1 << (2 * random.nextInt(9));
        return () -> {
            if (random.nextInt(stretch) == 0) {
                pattern[0] = random.nextInt(6);
                pattern[1] = 1 + random.nextInt(64);
            }
            long noise = random.nextLong() >> (Long.SIZE - pattern[1]);
            last[0] = switch (pattern[0]) {
                case 0 -> last[0];
                case 1 -> last[0] + pattern[1];
                case 2 -> last[0] - random.nextInt(1 + pattern[1] * pattern[1]);
                case 3 -> random.nextInt(40) == 0 ? noise >>> 8 : random.nextInt(100) - 50;
                case 4 -> random.nextInt(pattern[1]);
                default -> noise;
            };
            return last[0];
        };
    }

    Need need(DataType type) {
        List<DataType> parts = NestedTypes.partTypes(type);
        if (parts.isEmpty() || random.nextInt(4) == 0) {
            return Need.ALL;
        }
        Map<Integer, Need> needs = new HashMap<>();
        for (int i = 0; i < parts.size(); i++) {
            needs.put(i, random.nextInt(3) == 0 ? Need.NOTHING : need(parts.get(i)));
        }
        return Need.of(needs);
    }
}
