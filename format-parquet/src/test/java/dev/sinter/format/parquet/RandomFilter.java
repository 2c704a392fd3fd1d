package dev.sinter.format.parquet;

import dev.sinter.files.schema.NestedTypes;
import dev.sinter.files.schema.VectorValues;
import dev.sinter.files.skip.Condition;
import dev.sinter.spi.format.ScanFilter;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A random filter on the columns and the fields of structs, with the rows that it is true of. */
record RandomFilter(ScanFilter filter, Predicate<Object> holds) {
    static RandomFilter of(Random random, StructType schema, List<Object> rows, int depth) {
        if (depth > 0 && random.nextInt(3) == 0) {
            RandomFilter a = of(random, schema, rows, depth - 1);
            RandomFilter b = of(random, schema, rows, depth - 1);
            return random.nextBoolean()
                    ? new RandomFilter(new ScanFilter.And(List.of(a.filter, b.filter)), a.holds.and(b.holds))
                    : new RandomFilter(new ScanFilter.Or(List.of(a.filter, b.filter)), a.holds.or(b.holds));
        }
        List<Integer> path = new ArrayList<>();
        DataType reached = schema;
        while (reached instanceof StructType struct && (path.isEmpty() || random.nextInt(8) > 0)) {
            path.add(random.nextInt(struct.size()));
            reached = struct.field(path.get(path.size() - 1)).type();
        }
        DataType type = reached;
        List<Object> constants = Stream.generate(() -> at(rows.get(random.nextInt(rows.size())), path))
                .limit(3)
                .filter(Objects::nonNull)
                .toList();
        if (NestedTypes.isNested(type) || constants.isEmpty() || random.nextInt(8) == 0) {
            return random.nextBoolean()
                    ? new RandomFilter(new ScanFilter.IsNull(path), row -> at(row, path) == null)
                    : new RandomFilter(new ScanFilter.IsNotNull(path), row -> at(row, path) != null);
        }
        List<Object> given = constants.stream()
                .map(value -> VectorValues.toJava(value, type))
                .toList();
        if (random.nextInt(4) == 0) {
            return new RandomFilter(
                    new ScanFilter.In(path, given),
                    row -> at(row, path) != null
                            && constants.stream().anyMatch(value -> VectorValues.compare(at(row, path), value) == 0));
        }
        Condition.Compare compare = new Condition.Compare(
                path, List.of(ScanFilter.Comparison.values()).get(random.nextInt(6)), constants.get(0));
        return new RandomFilter(
                new ScanFilter.Compare(path, compare.comparison(), given.get(0)),
                row -> at(row, path) != null && compare.accepts(VectorValues.compare(at(row, path), compare.value())));
    }

    private static Object at(Object row, List<Integer> path) {
        Object value = row;
        for (int field : path) {
            value = value == null ? null : ((List<?>) value).get(field);
        }
        return value instanceof String hex ? HexFormat.of().parseHex(hex) : value;
    }
}
