package dev.sinter.engine.catalog;

import dev.sinter.engine.function.cast.CastParser;
import dev.sinter.engine.function.json.RecordDecoder;
import dev.sinter.spi.format.JsonDecoder;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.TextConversions;
import dev.sinter.spi.format.TextParser;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.time.ZoneId;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The conversions from text that formats are lent. */
record LentConversions(ZoneId zone) implements TextConversions {
    @Override
    public TextParser newParser(DataType type, @Nullable String pattern) {
        return new CastParser(type, pattern, zone);
    }

    @Override
    public JsonDecoder newJsonDecoder(StructType schema, Need need, Map<String, String> options, int corruptColumn) {
        return new RecordDecoder(schema, need, options, corruptColumn, zone);
    }
}
