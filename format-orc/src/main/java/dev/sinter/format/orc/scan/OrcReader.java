package dev.sinter.format.orc.scan;

import dev.sinter.files.format.DataFile;
import dev.sinter.files.format.FormatReader;
import dev.sinter.files.io.InputFile;
import dev.sinter.format.orc.file.FileTail;
import dev.sinter.format.orc.file.OpenFile;
import dev.sinter.format.orc.file.PositionalColumns;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.Map;

/**
 * Reads the ORC files of one table.
 *
 * @param nestedInBatches false to read a row at a time if any nested column is needed
 * @param trimsChars whether {@code char(n)} columns lose their trailing spaces, as in Spark where they are declared strings
 */
public record OrcReader(boolean nestedInBatches, boolean trimsChars) implements FormatReader {
    @Override
    public DataFile open(InputFile input) throws IOException {
        try (OpenFile file = new OpenFile(input)) {
            return new OrcDataFile(FileTail.read(file, trimsChars), nestedInBatches);
        }
    }

    @Override
    public FormatReader forDeclaredColumns() {
        return new OrcReader(nestedInBatches, true);
    }

    @Override
    public StructType merge(Map<StructType, String> schemas) {
        return PositionalColumns.merge(schemas);
    }
}
