package dev.sinter.connector.spark.execute;

import java.io.Serializable;
import java.util.HashMap;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** A configuration of Hadoop's as plain text. Its own serial form compresses each entry, which takes longer than a small scan. */
final class HadoopSettings implements Serializable {
    private static final long serialVersionUID = 1;

    private final HashMap<String, String> entries = new HashMap<>();
    private transient @Nullable Configuration configuration;

    HadoopSettings(Configuration configuration) {
        configuration.forEach(entry -> entries.put(entry.getKey(), entry.getValue()));
        this.configuration = configuration;
    }

    synchronized Configuration configuration() {
        if (configuration == null) {
            Configuration restored = new Configuration(false);
            entries.forEach(restored::set);
            configuration = restored;
        }
        return configuration;
    }
}
