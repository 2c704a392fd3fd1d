package dev.sinter.it.conformance;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A statement with the answer that Spark gave. The README beside the cases has the rules of comparison. */
public final class RecordedCase {
    private static final double RELATIVE_TOLERANCE = 1e-11;

    private final Map<?, ?> recorded;

    RecordedCase(String line) {
        this(Json.object(line));
    }

    private RecordedCase(Map<?, ?> recorded) {
        this.recorded = recorded;
    }

    /** Says how two lists of rows of these types differ, if they do. */
    public static Optional<String> rowDifference(List<?> types, boolean ordered, List<?> expected, List<?> actual) {
        return new RecordedCase(Map.of("types", types, "ordered", ordered, "rows", expected)).rowDifference(actual);
    }

    String sql() {
        return (String) recorded.get("sql");
    }

    Map<Object, Object> settings() {
        Map<Object, Object> settings = new LinkedHashMap<>(Map.of("spark.sql.session.timeZone", "UTC"));
        if (recorded.get("set") instanceof Map<?, ?> changed) {
            settings.putAll(changed);
        }
        return settings;
    }

    /** Says how a line of {@code --format json} differs from Spark's answer, if it does. */
    Optional<String> difference(String line) {
        Map<?, ?> answer = Json.object(line);
        Object error = answer.get("error");
        if (recorded.get("error") instanceof String expected) {
            boolean matches =
                    expected.equals("*") ? (error != null && !error.equals("INTERNAL_ERROR")) : expected.equals(error);
            return matches ? Optional.empty() : mismatch(expected, line);
        }
        if (error != null) {
            return mismatch("rows", answer.get("message"));
        }
        return columnDifference((List<?>) answer.get("columns")).or(() -> rowDifference((List<?>) answer.get("rows")));
    }

    private Optional<String> columnDifference(List<?> columns) {
        List<?> types = members(columns, "type");
        if (!types.equals(recorded.get("types"))) {
            return mismatch(recorded.get("types"), types);
        }
        List<?> names = members(columns, "name");
        List<?> expected = recorded.get("names") instanceof List<?> list ? list : List.of();
        for (int i = 0; i < expected.size(); i++) {
            if (expected.get(i) != null && !expected.get(i).equals(names.get(i))) {
                return mismatch("the column name " + expected.get(i), names.get(i));
            }
        }
        return Optional.empty();
    }

    private Optional<String> rowDifference(List<?> answered) {
        List<?> expected = comparable((List<?>) recorded.get("rows"));
        List<?> rows = comparable(answered);
        if (expected.size() != rows.size()) {
            return mismatch(expected.size() + " rows", rows.size());
        }
        for (int i = 0; i < rows.size(); i++) {
            if (!same(expected.get(i), rows.get(i))) {
                return mismatch(expected.get(i), rows.get(i));
            }
        }
        return Optional.empty();
    }

    private List<?> comparable(List<?> rows) {
        Stream<List<?>> narrowed = rows.stream().map(row -> narrowFloats((List<?>) row));
        if (Boolean.TRUE.equals(recorded.get("ordered"))) {
            return narrowed.toList();
        }
        return narrowed.map(row -> Map.entry(sortKey(row), row))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    /** JDK releases print the same float with different digits. */
    private List<?> narrowFloats(List<?> row) {
        List<?> types = (List<?>) recorded.get("types");
        return IntStream.range(0, row.size())
                .mapToObj(i -> ((String) types.get(i)).contains("float") ? narrow(row.get(i)) : row.get(i))
                .toList();
    }

    private static Object narrow(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(RecordedCase::narrow).toList();
        }
        return value instanceof Double number ? Double.valueOf(number.floatValue()) : value;
    }

    private static String sortKey(Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(RecordedCase::sortKey).collect(Collectors.joining(",", "[", "]"));
        }
        if (value instanceof Double number) {
            return String.format(Locale.ROOT, "%.7e", number);
        }
        return value instanceof String ? "'" + value + "'" : String.valueOf(value);
    }

    private static boolean same(Object expected, Object actual) {
        if (expected instanceof List<?> left && actual instanceof List<?> right) {
            return left.size() == right.size()
                    && IntStream.range(0, left.size()).allMatch(i -> same(left.get(i), right.get(i)));
        }
        if (expected instanceof Double left && actual instanceof Double right && !left.equals(right)) {
            return Math.abs(left - right) < RELATIVE_TOLERANCE * Math.max(Math.abs(left), Math.abs(right));
        }
        return Objects.equals(expected, actual);
    }

    private static List<?> members(List<?> objects, String name) {
        return objects.stream().map(object -> ((Map<?, ?>) object).get(name)).toList();
    }

    private static Optional<String> mismatch(Object expected, Object actual) {
        return Optional.of(String.format(Locale.ROOT, "expected %.300s, got %.300s", expected, actual));
    }
}
