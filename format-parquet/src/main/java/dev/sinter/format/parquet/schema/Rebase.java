package dev.sinter.format.parquet.schema;

import dev.sinter.format.parquet.shaded.parquet.format.KeyValue;
import java.time.ZoneId;
import java.util.Map;
import java.util.TimeZone;

/**
 * The calendar that a column's dates or timestamps are counted in. Spark 2 and Hive count in Java's old one, which is
 * Julian before October 1582.
 *
 * @param zone whose clocks the timestamps of that calendar were made from
 */
public record Rebase(Mode mode, TimeZone zone) {
    /** The values of Spark's settings for it. */
    public enum Mode {
        /** The proleptic Gregorian calendar, which is SQL's. */
        CORRECTED,
        /** Java's old calendar. */
        LEGACY,
        /** Unknown, so a value on which the two differ is refused. */
        EXCEPTION
    }

    private static final String VERSION = "org.apache.spark.version";

    static Rebase ofDatetimes(Map<String, String> keys, ReadOptions options) {
        return of(keys, "3.0.0", "org.apache.spark.legacyDateTime", options.datetimeRebase());
    }

    static Rebase ofInt96(Map<String, String> keys, ReadOptions options) {
        return of(keys, "3.1.0", "org.apache.spark.legacyINT96", options.int96Rebase());
    }

    private static Rebase of(Map<String, String> keys, String firstProleptic, String legacyKey, Mode otherwise) {
        String version = keys.get(VERSION);
        Mode mode = version == null
                ? otherwise
                : version.compareTo(firstProleptic) < 0 || keys.containsKey(legacyKey) ? Mode.LEGACY : Mode.CORRECTED;
        String zone = mode == Mode.LEGACY ? keys.get("org.apache.spark.timeZone") : null;
        return new Rebase(
                mode, zone == null ? TimeZone.getDefault() : TimeZone.getTimeZone(ZoneId.of(zone, ZoneId.SHORT_IDS)));
    }

    /** Returns the entry by which a footer tells Spark that its calendar is the proleptic one. */
    public static KeyValue prolepticMark() {
        return new KeyValue(VERSION).setValue("4.3.0");
    }
}
