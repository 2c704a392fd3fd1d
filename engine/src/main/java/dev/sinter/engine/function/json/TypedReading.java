package dev.sinter.engine.function.json;

import static dev.sinter.ErrorCondition.INVALID_CORRUPT_RECORD_TYPE;
import static dev.sinter.ErrorCondition.PARSE_MODE_UNSUPPORTED;

import dev.sinter.SinterException;
import dev.sinter.engine.function.json.JsonOptions.Option;
import dev.sinter.engine.function.time.TimeParser;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.Locale;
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
        String mode = options.get(Option.MODE).orElse("PERMISSIVE").toUpperCase(Locale.ROOT);
        if (mode.equals("DROPMALFORMED")) {
            throw new SinterException(
                    PARSE_MODE_UNSUPPORTED, "from_json cannot drop rows. Set the mode to PERMISSIVE or FAILFAST.");
        }
        // Preparing a faulty pattern refuses it, which is better done now than when the first row is read.
        Stream.of(DataType.DATE, DataType.TIMESTAMP, DataType.TIMESTAMP_NTZ)
                .filter(time -> Types.contains(type, time::equals))
                .forEach(time -> options.pattern(time).ifPresent(TimeParser::new));
        return new TypedReading(type, options, mode.equals("FAILFAST"), corruptField(type, options));
    }

    private static int corruptField(DataType type, JsonOptions options) {
        String name = options.get(Option.CORRUPT_COLUMN).orElse("_corrupt_record");
        if (!(type instanceof StructType struct)) {
            return -1;
        }
        int index = struct.fields().stream().map(StructField::name).toList().indexOf(name);
        if (index >= 0 && !struct.field(index).type().equals(DataType.STRING)) {
            throw new SinterException(
                    INVALID_CORRUPT_RECORD_TYPE,
                    "The field `" + name + "` gets the texts that are malformed. Make it a string.");
        }
        return index;
    }

    @Override
    public JsonReader newReader() {
        return new TypedReader(this, Need.ALL);
    }

    @Override
    public Set<Option> dialect() {
        return options.flagsOn();
    }

    @Override
    public boolean canFail() {
        return failsFast;
    }
}
