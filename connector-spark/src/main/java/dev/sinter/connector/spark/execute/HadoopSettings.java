package dev.sinter.connector.spark.execute;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/**
 * A configuration of Hadoop's as its keys and values in turn, which any serializer takes. Its own serial form compresses
 * each entry, which takes longer than a small scan.
 */
final class HadoopSettings {
    private HadoopSettings() {}

    static String[] flatten(Configuration configuration) {
        List<String> texts = new ArrayList<>();
        configuration.forEach(entry -> Collections.addAll(texts, entry.getKey(), entry.getValue()));
        return texts.toArray(String[]::new);
    }

    static Configuration restore(String[] texts) {
        Configuration configuration = new Configuration(false);
        for (int i = 0; i < texts.length; i += 2) {
            configuration.set(texts[i], texts[i + 1]);
        }
        return configuration;
    }
}
