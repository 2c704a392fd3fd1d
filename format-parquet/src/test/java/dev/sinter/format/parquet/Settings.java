package dev.sinter.format.parquet;

import dev.sinter.spi.format.FormatContext;
import dev.sinter.spi.format.TextConversions;
import dev.sinter.types.DataType;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;

/** The format's default settings with some changed, as the engine would lend them. */
record Settings(Map<String, String> changed) implements FormatContext {
    static final Settings DEFAULTS = new Settings(Map.of());

    @Override
    public String setting(String key) {
        return key.equals(INFERS_PARTITION_TYPES)
                ? "true"
                : changed.getOrDefault(key, new ParquetFormat().settings().get(key));
    }

    @Override
    public Settings with(String key, String value) {
        Map<String, String> all = new HashMap<>(changed);
        all.put(key, value);
        return new Settings(all);
    }

    @Override
    public ZoneId zone() {
        return ZoneId.of("UTC");
    }

    @Override
    public int threads() {
        return 1;
    }

    @Override
    public Object cast(String text, DataType type) {
        throw new UnsupportedOperationException("a single file has no partitions");
    }

    @Override
    public TextConversions textConversions() {
        throw new UnsupportedOperationException("This format holds no value as text");
    }
}
