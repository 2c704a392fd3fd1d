package dev.sinter.benchmarks.contender;

import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.benchmarks.workload.Statements;
import dev.sinter.types.StructType;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A result: the type of each column as DDL, and the rows in the binary format. */
public record Answer(List<String> types, List<byte[]> rows) implements Serializable {
    /** A sum of doubles depends on the order in which threads add them. */
    private static final double TOLERANCE = 1e-11;

    /** Returns whether the types and the values are the same. */
    public boolean agreesWith(Answer other, boolean inOrder) {
        if (!schema().equals(other.schema()) || rows.size() != other.rows.size()) {
            return false;
        }
        try (Sinter sinter = Sinter.create()) {
            List<Row> these = decoded(sinter, inOrder);
            List<Row> those = other.decoded(sinter, inOrder);
            return IntStream.range(0, these.size()).allMatch(i -> agree(these.get(i), those.get(i)));
        }
    }

    private StructType schema() {
        return StructType.parse(Statements.listed(types.size(), ", ", i -> "c" + i + " " + types.get(i)));
    }

    private List<Row> decoded(Sinter sinter, boolean inOrder) {
        StructType schema = schema();
        Stream<Row> decoded = rows.stream().map(bytes -> sinter.wrap(schema, ByteBuffer.wrap(bytes)));
        return inOrder
                ? decoded.toList()
                : decoded.sorted(Comparator.comparing(Answer::sortKey, Arrays::compare))
                        .toList();
    }

    /** Doubles come last, since they may differ a little. */
    private static String[] sortKey(Row row) {
        return IntStream.range(0, row.size())
                .mapToObj(row::get)
                .sorted(Comparator.comparing(value -> value instanceof Double))
                .map(String::valueOf)
                .toArray(String[]::new);
    }

    private static boolean agree(Row one, Row other) {
        return IntStream.range(0, one.size())
                .allMatch(i -> Objects.equals(one.get(i), other.get(i))
                        || (one.get(i) instanceof Double a
                                && other.get(i) instanceof Double b
                                && Math.abs(a - b) <= TOLERANCE * Math.abs(a)));
    }
}
