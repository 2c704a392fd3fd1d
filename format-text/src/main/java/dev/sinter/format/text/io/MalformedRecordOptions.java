package dev.sinter.format.text.io;

import static dev.sinter.ErrorCondition.INVALID_CORRUPT_RECORD_TYPE;

import dev.sinter.SinterException;
import dev.sinter.files.format.FileOptions;
import dev.sinter.files.format.FileScan;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The options on records that do not fit the schema.
 *
 * @param corruptColumn the name of the column that gets their text, in a table that has it
 */
public record MalformedRecordOptions(ParseMode mode, String corruptColumn) {
    public static MalformedRecordOptions of(FileOptions options, ParseMode byDefault) {
        return new MalformedRecordOptions(
                ParseMode.of(options, byDefault),
                options.text("columnNameOfCorruptRecord").orElse("_corrupt_record"));
    }

    /** Returns the index of that column, or -1. */
    public int corruptColumnIn(StructType schema) {
        int index = schema.fields().stream().map(StructField::name).toList().indexOf(corruptColumn);
        if (index >= 0 && !schema.field(index).type().equals(DataType.STRING)) {
            throw new SinterException(
                    INVALID_CORRUPT_RECORD_TYPE,
                    "The column `" + corruptColumn + "` gets the records that are malformed. Make it a string.");
        }
        return index;
    }

    /** Returns the needed columns. If only the corrupt one is, it takes all the others to tell what it holds. */
    public List<Integer> columnsToParse(FileScan scan) {
        Set<Integer> needed = scan.need().parts().keySet();
        return needed.equals(Set.of(corruptColumnIn(scan.schema())))
                ? IntStream.range(0, scan.schema().size()).boxed().toList()
                : List.copyOf(needed);
    }
}
