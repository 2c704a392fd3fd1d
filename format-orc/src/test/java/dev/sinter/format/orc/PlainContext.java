package dev.sinter.format.orc;

import dev.sinter.spi.format.FormatContext;
import dev.sinter.spi.format.TextConversions;
import dev.sinter.types.DataType;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Map;

/** Stands in for the engine, with the few conversions that these tests' folders need. */
record PlainContext(Map<String, String> settings) implements FormatContext {
    @Override
    public String setting(String key) {
        return key.equals(INFERS_PARTITION_TYPES) ? "true" : settings.get(key);
    }

    @Override
    public FormatContext with(String key, String value) {
        throw new UnsupportedOperationException();
    }

    @Override
    public ZoneId zone() {
        return ZoneOffset.UTC;
    }

    @Override
    public int threads() {
        return 1;
    }

    @Override
    public Object cast(String text, DataType type) {
        try {
            return switch (type.kind()) {
                case INT -> Integer.valueOf(text);
                case DECIMAL -> new BigDecimal(text);
                case DATE -> LocalDate.parse(text);
                default -> null;
            };
        } catch (NumberFormatException e) {
            return null;
        }
    }

    @Override
    public TextConversions textConversions() {
        throw new UnsupportedOperationException("This format holds no value as text");
    }
}
