package dev.sinter.connector.spark.bridge;

import dev.sinter.Row;
import dev.sinter.Sinter;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.apache.spark.sql.classic.SparkSession;
import scala.Option;
import scala.jdk.javaapi.CollectionConverters;

/** A Spark session's values of all the settings that Sinter knows. */
public record SessionSettings(String backend, Map<String, String> values) implements Serializable {

    /** The catalog and its writes are Spark's, and Sinter's own must not be pointed at them. */
    private static final Set<String> OF_THE_CATALOG = Set.of(
            "spark.sql.warehouse.dir",
            "spark.sql.catalog.spark_catalog.defaultDatabase",
            "spark.sql.storeAssignmentPolicy");

    /** Returns the session's settings, with some overridden. It refuses those that matter and cannot be followed. */
    public static SessionSettings of(
            SparkSession spark, Map<String, String> overrides, List<UnfollowedSettings> unfollowed) {
        Map<String, String> set =
                new TreeMap<>(CollectionConverters.asJava(spark.conf().getAll()));
        set.putAll(overrides);
        unfollowed.forEach(settings -> settings.requireDefaults(set));
        String backend = Engines.backendOf(spark.sessionState().conf());
        Map<String, String> values = new TreeMap<>();
        for (Row setting : Engines.shared(backend).sql("SET").execute().toList()) {
            String key = String.valueOf(setting.get(0));
            Option<String> value = spark.conf().getOption(key);
            if (value.isDefined() && !OF_THE_CATALOG.contains(key)) {
                values.put(key, overrides.getOrDefault(key, value.get()));
            }
        }
        // Spark has already substituted in its own statements.
        values.put("spark.sql.variable.substitute", "false");
        return new SessionSettings(backend, values);
    }

    public Sinter sinter() {
        Sinter sinter = Engines.shared(backend);
        for (Map.Entry<String, String> setting : values.entrySet()) {
            sinter = sinter.with(setting.getKey(), setting.getValue());
        }
        return sinter;
    }
}
