package dev.sinter.format.orc.shaded.hadoop.conf;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Stands in for Hadoop's settings, without its files of defaults. */
public final class Configuration {
    private final Map<String, String> values = new HashMap<>();

    public Configuration() {}

    public @Nullable String get(String key) {
        return values.get(key);
    }

    public void set(String key, String value) {
        values.put(key, value);
    }

    public String get(String key, String fallback) {
        return values.getOrDefault(key, fallback);
    }
}
