package dev.sinter.spi.format;

import dev.sinter.types.DataType;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * What the engine lends a format: a statement's settings, and SQL's conversions. Only Sinter implements it.
 * Thread-safe.
 */
public interface FormatContext {
    /** The key of the session's time zone. */
    String TIME_ZONE = "spark.sql.session.timeZone";

    /** The key of the flag without which partition columns that are not declared are strings. */
    String INFERS_PARTITION_TYPES = "spark.sql.sources.partitionColumnTypeInference.enabled";

    /** Returns the value of a setting, the format's or the engine's. One whose default is true or false is one of those. */
    String setting(String key);

    /** Returns this context with one setting changed. */
    FormatContext with(String key, String value);

    /** Returns the session's time zone. */
    ZoneId zone();

    /** Returns how many threads a statement may use. */
    int threads();

    /**
     * Converts text as {@code TRY_CAST} does, to a value as {@link dev.sinter.Row#get} gives it, or to null. It is meant
     * for single values, such as those of partitions, and is too slow for each row.
     */
    @Nullable
    Object cast(String text, DataType type);

    /** Returns the conversions for formats that hold values as text, which are fast enough for each row. */
    TextConversions textConversions();
}
