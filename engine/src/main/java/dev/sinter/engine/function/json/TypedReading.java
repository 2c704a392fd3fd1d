package dev.sinter.engine.function.json;

import dev.sinter.engine.function.document.RecordSchema;
import dev.sinter.engine.function.document.TextOptions;
import dev.sinter.engine.function.json.JsonOptions.Flag;
import dev.sinter.engine.function.time.TimeParser;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Reads a text as a value of a type, for {@code from_json}.
 *
 * @param failsFast whether a text that does not fit the type in full is an error
 * @param corruptField the field of the outermost struct that gets such a text, or -1
 */
record TypedReading(DataType type, JsonOptions options, boolean failsFast, int corruptField)
        implements ReadJson.Reading {
    static TypedReading of(DataType type, JsonOptions options) {
        TextOptions all = options.all();
        boolean failsFast = all.failsFast();
        // Preparing a faulty pattern refuses it, which is better done now than when the first row is read.
        Stream.of(DataType.DATE, DataType.TIMESTAMP, DataType.TIMESTAMP_NTZ)
                .filter(time -> Types.contains(type, time::equals))
                .forEach(time -> Optional.ofNullable(all.pattern(time)).ifPresent(TimeParser::new));
        int corruptField =
                type instanceof StructType struct ? RecordSchema.of(struct, all).corruptField() : -1;
        return new TypedReading(type, options, failsFast, corruptField);
    }

    @Override
    public JsonReader newReader() {
        return new TypedReader(this, Need.ALL);
    }

    @Override
    public Set<Flag> dialect() {
        return options.flagsOn();
    }

    @Override
    public boolean canFail() {
        return failsFast;
    }
}
