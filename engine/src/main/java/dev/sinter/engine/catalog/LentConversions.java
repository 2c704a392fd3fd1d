package dev.sinter.engine.catalog;

import dev.sinter.engine.function.cast.CastParser;
import dev.sinter.engine.function.csv.CellValues;
import dev.sinter.engine.function.document.TextOptions;
import dev.sinter.engine.function.infer.CommonTypes;
import dev.sinter.engine.function.infer.JsonStrings;
import dev.sinter.engine.function.json.RecordDecoder;
import dev.sinter.spi.format.CsvValues;
import dev.sinter.spi.format.JsonDecoder;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.TextConversions;
import dev.sinter.spi.format.TextParser;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.time.ZoneId;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The conversions from text, and the rules of inference, that formats are lent. */
record LentConversions(ZoneId zone) implements TextConversions {
    @Override
    public TextParser newParser(DataType type, @Nullable String pattern) {
        return new CastParser(type, pattern, zone);
    }

    @Override
    public JsonDecoder newJsonDecoder(StructType schema, Need need, Map<String, String> options, int corruptColumn) {
        return new RecordDecoder(schema, need, options, corruptColumn, zone);
    }

    @Override
    public CsvValues newCsvValues(Map<String, String> options) {
        return new CellValues(TextOptions.of(options, zone));
    }

    @Override
    public Function<String, DataType> newJsonStringInference(Map<String, String> options) {
        return new JsonStrings(TextOptions.of(options, zone));
    }

    @Override
    public DataType commonType(DataType a, DataType b) {
        return CommonTypes.of(a, b);
    }

    @Override
    public DataType decimalType(long wholeDigits, long scale) {
        return CommonTypes.decimal(wholeDigits, scale);
    }

    @Override
    public @Nullable DataType settledType(DataType inferred, boolean dropsNullFields) {
        return CommonTypes.settle(inferred, dropsNullFields);
    }
}
