package dev.sinter.format.orc;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.sinter.files.schema.NestedTypes;
import dev.sinter.format.orc.shaded.orc.TypeDescription;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.ScanFilter;
import dev.sinter.spi.format.ScanFilter.Comparison;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Table;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The decoders, against what ORC core wrote, under random types, encodings, needs, splits and filters. */
class RandomFilesTest {
    private static final List<String> CODECS = List.of("none", "zlib", "snappy", "lzo", "lz4", "zstd");

    @TempDir
    Path folder;

    private Random random;
    private StructType schema;
    private final List<List<Object>> written = new ArrayList<>();

    /** A filter, with the same condition on plain rows. */
    private record Filter(ScanFilter pushed, Predicate<List<Object>> passes) {}

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 24));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void readsWhatWasWritten(int seed) throws IOException {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        RandomData data = new RandomData(random);
        Table table = Scanned.table(write(data, seed));
        schema = table.schema();

        for (Need need : List.of(Need.ALL, data.need(schema))) {
            ScanRequest request =
                    new ScanRequest(schema, need, Scanned.NO_FILTER).withParallelism(1 + random.nextInt(9));
            List<List<Object>> rows = Scanned.of(table, request).rows;
            assertEquals(written.size(), rows.size());
            for (int i = 0; i < rows.size(); i++) {
                assertEquals(keep(written.get(i), schema, need), rows.get(i), "row " + i + " of " + schema);
            }
        }
        for (int i = 0; i < 6; i++) {
            checkFilter(table, filter(2));
        }
    }

    private Path write(RandomData data, int seed) throws IOException {
        TypeDescription type = TypeDescription.fromString(IntStream.range(0, 5)
                .mapToObj(i -> "c" + i + ":" + data.type(i % 4))
                .collect(Collectors.joining(",", "struct<id:int,", ">")));
        List<Supplier<Object>> columns =
                type.getChildren().stream().skip(1).map(data::values).toList();
        for (long id = 0, count = 1L + random.nextInt(6000); id < count; id++) {
            List<Object> row = new ArrayList<>(List.of(id));
            columns.forEach(column -> row.add(column.get()));
            written.add(row);
        }
        return OrcFiles.write(
                folder.resolve("random.orc"),
                type,
                written,
                "orc.compress",
                CODECS.get(seed % CODECS.size()),
                "orc.compress.size",
                pick("97", "1000", "65536"),
                "orc.buffer.size.enforce",
                "true",
                "orc.write.format",
                pick("0.11", "0.12", "0.12", "0.12"),
                "orc.encoding.strategy",
                pick("SPEED", "COMPRESSION"),
                "orc.dictionary.key.threshold",
                pick("0", "0.8", "1"),
                "orc.row.index.stride",
                pick("0", "1000", "1000", "1237"),
                "orc.stripe.row.count",
                pick("2500", "100000"),
                "orc.bloom.filter.columns",
                pick("", "*"));
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** Every row that passes is delivered, and every row that is delivered is whole and in order. */
    private void checkFilter(Table table, Filter filter) {
        ScanRequest request = new ScanRequest(schema, Need.ALL, filter.pushed).withParallelism(1 + random.nextInt(4));
        BitSet delivered = new BitSet();
        for (List<Object> row : Scanned.of(table, request).rows) {
            int id = ((Long) row.get(0)).intValue();
            assertEquals(written.get(id), row);
            assertTrue(id >= delivered.length(), "rows are in order");
            delivered.set(id);
        }
        for (int id = 0; id < written.size(); id++) {
            List<Object> row = written.get(id);
            assertTrue(delivered.get(id) || !filter.passes.test(row), () -> filter.pushed + " lost " + row);
        }
    }

    private static Object keep(Object value, DataType type, Need need) {
        if (need.isNothing() || value == null) {
            return null;
        }
        List<DataType> types = NestedTypes.partTypes(type);
        if (type instanceof ArrayType) {
            return ((List<?>) value)
                    .stream()
                            .map(element -> keep(element, types.get(0), need.part(0)))
                            .toList();
        }
        Function<Object, Object> keepParts = parts -> IntStream.range(0, types.size())
                .mapToObj(i -> keep(((List<?>) parts).get(i), types.get(i), need.part(i)))
                .toList();
        if (type instanceof MapType) {
            return ((List<?>) value).stream().map(keepParts).toList();
        }
        return type instanceof StructType ? keepParts.apply(value) : value;
    }

    private Filter filter(int depth) {
        if (depth == 0 || random.nextBoolean()) {
            return leafFilter();
        }
        Filter a = filter(depth - 1);
        Filter b = filter(depth - 1);
        return random.nextBoolean()
                ? new Filter(new ScanFilter.And(List.of(a.pushed, b.pushed)), a.passes.and(b.passes))
                : new Filter(new ScanFilter.Or(List.of(a.pushed, b.pushed)), a.passes.or(b.passes));
    }

    private Filter leafFilter() {
        List<Integer> path = new ArrayList<>();
        DataType type = schema;
        while (type instanceof StructType struct && (path.isEmpty() || random.nextInt(5) > 0)) {
            path.add(random.nextInt(struct.size()));
            type = struct.field(path.get(path.size() - 1)).type();
        }
        Object first = at(written.get(random.nextInt(written.size())), path);
        Object second = at(written.get(random.nextInt(written.size())), path);
        if (first == null || first instanceof List) {
            return random.nextBoolean()
                    ? new Filter(new ScanFilter.IsNull(path), row -> at(row, path) == null)
                    : new Filter(new ScanFilter.IsNotNull(path), row -> at(row, path) != null);
        }
        if (second != null && random.nextInt(3) == 0) {
            return new Filter(
                    new ScanFilter.In(path, List.of(literal(first, type), literal(second, type))),
                    compares(path, Comparison.EQUAL, first).or(compares(path, Comparison.EQUAL, second)));
        }
        Comparison comparison = random.nextBoolean()
                ? Comparison.EQUAL
                : List.of(Comparison.values()).get(random.nextInt(6));
        return new Filter(
                new ScanFilter.Compare(path, comparison, literal(first, type)), compares(path, comparison, first));
    }

    private static Object at(Object row, List<Integer> path) {
        Object value = row;
        for (int field : path) {
            value = value == null ? null : ((List<?>) value).get(field);
        }
        return value;
    }

    private static Object literal(Object value, DataType type) {
        return switch (type.kind()) {
            case BOOLEAN -> value.equals(1L);
            case BINARY -> utf8(value);
            case DATE -> LocalDate.ofEpochDay((Long) value);
            case TIMESTAMP -> Instant.EPOCH.plus((Long) value, ChronoUnit.MICROS);
            default -> value;
        };
    }

    private static Predicate<List<Object>> compares(List<Integer> path, Comparison comparison, Object constant) {
        return row -> {
            Object value = at(row, path);
            if (value == null) {
                return false;
            }
            int order = order(value, constant);
            return switch (comparison) {
                case EQUAL -> order == 0;
                case NOT_EQUAL -> order != 0;
                case LESS -> order < 0;
                case LESS_OR_EQUAL -> order <= 0;
                case GREATER -> order > 0;
                case GREATER_OR_EQUAL -> order >= 0;
            };
        };
    }

    private static int order(Object a, Object b) {
        if (a instanceof Double number) {
            return Double.compare(number + 0.0, (Double) b + 0.0);
        }
        if (a instanceof String) {
            return Arrays.compareUnsigned(utf8(a), utf8(b));
        }
        return a instanceof Long number ? number.compareTo((Long) b) : ((BigDecimal) a).compareTo((BigDecimal) b);
    }

    private static byte[] utf8(Object text) {
        return ((String) text).getBytes(StandardCharsets.UTF_8);
    }
}
