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
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rows of a result. */
public sealed interface Answer extends Serializable {
    /** A sum of doubles depends on the order in which threads add them. */
    double RELATIVE_TOLERANCE = 1e-11;

    /** Spark rounds a quotient of decimals to six places or more, where DuckDB gives a double. */
    double ROUNDING = 1e-6;

    /** Spark's or Sinter's: the type of each column as DDL, and the rows in the binary format. */
    record Typed(List<String> types, List<byte[]> rows) implements Answer {
        @Override
        public List<List<@Nullable Object>> values() {
            StructType schema = schema();
            try (Sinter sinter = Sinter.create()) {
                return rows.stream()
                        .map(bytes -> valuesOf(sinter.wrap(schema, ByteBuffer.wrap(bytes))))
                        .toList();
            }
        }

        private StructType schema() {
            return StructType.parse(Statements.listed(types.size(), ", ", i -> "c" + i + " " + types.get(i)));
        }

        private static List<@Nullable Object> valuesOf(Row row) {
            return IntStream.range(0, row.size()).mapToObj(row::get).toList();
        }
    }

    /** That of an engine whose types are not Spark's. */
    record Untyped(List<List<@Nullable Object>> values) implements Answer {}

    List<List<@Nullable Object>> values();

    /** Returns whether the values are the same, and the types too if both answers have them. */
    default boolean agreesWith(Answer other, boolean inOrder) {
        if (this instanceof Typed one && other instanceof Typed another) {
            return one.schema().equals(another.schema()) && hasValuesOf(other, inOrder, Answer::areSame);
        }
        return hasValuesOf(other, inOrder, Answer::areAlike);
    }

    private boolean hasValuesOf(Answer other, boolean inOrder, BiPredicate<@Nullable Object, @Nullable Object> agree) {
        return allPairs(
                inOrder ? values() : sorted(),
                inOrder ? other.values() : other.sorted(),
                (one, another) -> allPairs(one, another, agree));
    }

    private static <T extends @Nullable Object> boolean allPairs(List<T> these, List<T> those, BiPredicate<T, T> test) {
        return these.size() == those.size()
                && IntStream.range(0, these.size()).allMatch(i -> test.test(these.get(i), those.get(i)));
    }

    private List<List<@Nullable Object>> sorted() {
        return values().stream()
                .sorted(Comparator.comparing(Answer::sortKey, Arrays::compare))
                .toList();
    }

    /** Doubles come last, since they may differ a little. */
    private static String[] sortKey(List<@Nullable Object> row) {
        return row.stream()
                .sorted(Comparator.comparing(value -> value instanceof Double))
                .map(String::valueOf)
                .toArray(String[]::new);
    }

    private static boolean areSame(@Nullable Object one, @Nullable Object other) {
        return Objects.equals(one, other) || (one instanceof Double a && other instanceof Double b && areNear(a, b, 0));
    }

    private static boolean areAlike(@Nullable Object one, @Nullable Object other) {
        return (one instanceof Number a && other instanceof Number b)
                ? areNear(a.doubleValue(), b.doubleValue(), ROUNDING)
                : Objects.equals(one, other);
    }

    private static boolean areNear(double one, double other, double rounding) {
        return Math.abs(one - other) <= rounding + RELATIVE_TOLERANCE * Math.abs(one);
    }
}
