package dev.sinter.format.orc.table;

import dev.sinter.SinterException;
import java.time.ZoneId;
import java.util.Map;

/** The settings that reading and writing follow, under Spark's names. */
public record OrcSettings(boolean mergesSchemas, boolean skips, boolean nestedInBatches, ZoneId zone, String codec) {
    private static final String MERGE_SCHEMA = "spark.sql.orc.mergeSchema";
    private static final String FILTER_PUSHDOWN = "spark.sql.orc.filterPushdown";
    private static final String NESTED_IN_BATCHES = "spark.sql.orc.enableNestedColumnVectorizedReader";
    private static final String CODEC = "spark.sql.orc.compression.codec";
    private static final String TIME_ZONE = "spark.sql.session.timeZone";

    public static final Map<String, String> DEFAULTS =
            Map.of(MERGE_SCHEMA, "true", FILTER_PUSHDOWN, "true", NESTED_IN_BATCHES, "true", CODEC, "zstd");

    public static OrcSettings of(Map<String, String> settings) {
        return new OrcSettings(
                flag(settings, MERGE_SCHEMA),
                flag(settings, FILTER_PUSHDOWN),
                flag(settings, NESTED_IN_BATCHES),
                zone(settings.getOrDefault(TIME_ZONE, "UTC")),
                settings.getOrDefault(CODEC, "zstd"));
    }

    private static boolean flag(Map<String, String> settings, String key) {
        String value = settings.getOrDefault(key, "true").strip();
        if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
            throw new SinterException("INVALID_CONF_VALUE", key + " cannot be " + value + ". Give true or false.");
        }
        return Boolean.parseBoolean(value);
    }

    private static ZoneId zone(String id) {
        try {
            return ZoneId.of(id, ZoneId.SHORT_IDS);
        } catch (java.time.DateTimeException e) {
            throw new SinterException(
                    "INVALID_CONF_VALUE", TIME_ZONE + " cannot be " + id + ". Give a region or an offset.", e);
        }
    }
}
