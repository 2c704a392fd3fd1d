package dev.sinter.connector.spark;

import dev.sinter.Row;
import dev.sinter.Sinter;
import java.io.Serializable;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.spark.sql.classic.SparkSession;
import scala.Option;

/** A Spark session's values of all the settings that Sinter knows. */
record SessionSettings(String backend, Map<String, String> values) implements Serializable {
    private static final String BACKEND = "spark.sinter.backend";

    /** Tasks share nothing but their process, so this is where compiled statements can outlive them. */
    private static final Map<String, Sinter> SHARED = new ConcurrentHashMap<>();

    static SessionSettings of(SparkSession spark) {
        String backend = spark.conf().get(BACKEND, "bytebuddy");
        Map<String, String> values = new TreeMap<>();
        for (Row setting : shared(backend).sql("SET").execute().toList()) {
            String key = String.valueOf(setting.get(0));
            Option<String> value = spark.conf().getOption(key);
            if (value.isDefined()) {
                values.put(key, value.get());
            }
        }
        // The names of columns go into SQL text, and Spark has already substituted in its own statements.
        values.put("spark.sql.variable.substitute", "false");
        return new SessionSettings(backend, values);
    }

    /** Returns this process's {@code Sinter} for a backend. It holds no thread or file between queries. */
    static Sinter shared(String backend) {
        return SHARED.computeIfAbsent(
                backend, name -> Sinter.builder().backend(name).build());
    }

    Sinter sinter() {
        Sinter sinter = shared(backend);
        for (Map.Entry<String, String> setting : values.entrySet()) {
            sinter = sinter.with(setting.getKey(), setting.getValue());
        }
        return sinter;
    }
}
