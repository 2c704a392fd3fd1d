package dev.sinter.format.text.io;

import dev.sinter.files.format.FileOptions;
import dev.sinter.types.DataType;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The options that give patterns for dates and timestamps. */
public record TimePatterns(
        @Nullable String date,
        @Nullable String timestamp,
        @Nullable String local) {

    /** Spark's own patterns for writing stop at milliseconds. */
    private static final String EXACT_LOCAL = "yyyy-MM-dd'T'HH:mm:ss.SSSSSS";

    public static TimePatterns of(FileOptions options) {
        return new TimePatterns(
                options.text("dateFormat").orElse(null),
                options.text("timestampFormat").orElse(null),
                options.text("timestampNTZFormat").orElse(null));
    }

    /** Returns these patterns, with some that write every digit of a timestamp where none was given. */
    public TimePatterns orExact() {
        return new TimePatterns(
                date,
                Objects.requireNonNullElse(timestamp, EXACT_LOCAL + "XXXXX"),
                Objects.requireNonNullElse(local, EXACT_LOCAL));
    }

    /** Returns the pattern for a type, if it has one. */
    public @Nullable String of(DataType type) {
        return type.equals(DataType.DATE)
                ? date
                : type.equals(DataType.TIMESTAMP) ? timestamp : type.equals(DataType.TIMESTAMP_NTZ) ? local : null;
    }

    /** Puts the patterns among the options of {@code from_json} or {@code to_json}. */
    public void addTo(Map<String, String> options) {
        options.compute("dateFormat", (key, old) -> date);
        options.compute("timestampFormat", (key, old) -> timestamp);
        options.compute("timestampNTZFormat", (key, old) -> local);
    }
}
