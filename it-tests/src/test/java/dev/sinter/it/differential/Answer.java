package dev.sinter.it.differential;

import dev.sinter.it.conformance.Json;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** What a statement gave: an error's condition, without its sub-class, or else types and rows. */
record Answer(String error, String message, List<?> types, List<?> rows) {
    static Answer ofError(String condition, String message) {
        return new Answer(condition.replaceFirst("\\..*", ""), message, List.of(), List.of());
    }

    static Answer ofRows(List<?> types, List<?> rows) {
        return new Answer(null, null, types, rows);
    }

    /** Reads a line of {@code --format json}. */
    static Answer parse(String line) {
        Map<?, ?> json = Json.object(line);
        if (json.get("error") instanceof String condition) {
            return ofError(condition, (String) json.get("message"));
        }
        List<?> types = ((List<?>) json.get("columns"))
                .stream().map(column -> ((Map<?, ?>) column).get("type")).toList();
        return ofRows(types, (List<?>) json.get("rows"));
    }

    boolean failed() {
        return error != null;
    }

    /** Whether it is an error with a match of a regular expression in its message. */
    boolean says(String regex) {
        return failed() && Pattern.compile(regex).matcher(message).find();
    }

    /** Whether the statement was refused, as it would be whatever the data. */
    boolean refused() {
        return failed()
                && error.matches("DATATYPE_MISMATCH|WRONG_NUM_ARGS|(UNRESOLVED|UNSUPPORTED|PARSE|AMBIGUOUS)_.*");
    }

    /** Whether an error was raised over the data. */
    boolean raised() {
        return failed() && !refused() && !crashed();
    }

    boolean overflowed() {
        return failed() && error.matches(".*ARITHMETIC_OVERFLOW|NUMERIC_VALUE_OUT_OF_RANGE");
    }

    long nulls() {
        return rows.stream()
                .flatMap(row -> ((List<?>) row).stream())
                .filter(Objects::isNull)
                .count();
    }

    boolean crashed() {
        return failed() && error.startsWith("INTERNAL_ERROR");
    }

    @Override
    public String toString() {
        return failed() ? error + " (" + message.lines().findFirst().orElse("") + ")" : rows.size() + " rows";
    }
}
