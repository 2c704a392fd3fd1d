package dev.sinter.engine.function.document;

import static dev.sinter.ErrorCondition.INVALID_CORRUPT_RECORD_TYPE;
import static dev.sinter.ErrorCondition.MALFORMED_RECORD_IN_PARSING;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;

/**
 * The struct that a function reads from each text, and what becomes of a text that does not fit it.
 *
 * @param corruptField the field that gets such a text, or -1
 */
public record RecordSchema(StructType type, boolean failsFast, int corruptField) {
    public static RecordSchema of(StructType type, TextOptions options) {
        int index = type.fields().stream().map(StructField::name).toList().indexOf(options.corruptName());
        if (index >= 0 && !type.field(index).type().equals(DataType.STRING)) {
            throw new SinterException(
                    INVALID_CORRUPT_RECORD_TYPE,
                    "The field `" + options.corruptName() + "` gets the texts that are malformed. Make it a string.");
        }
        return new RecordSchema(type, options.failsFast(), index);
    }

    /** Deals with a text that did not fit in full, once as much as did is in the struct at a position. */
    public void malformed(Slice text, ValueColumn struct, int position) {
        if (failsFast) {
            throw new SinterException(
                    MALFORMED_RECORD_IN_PARSING,
                    "The text " + Excerpt.of(text) + " is no record of type " + type
                            + ". Correct it, or set the option mode to PERMISSIVE to get nulls.");
        }
        if (corruptField >= 0) {
            struct.part(corruptField).setBytes(position, text);
        }
    }
}
