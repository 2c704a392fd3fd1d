package dev.sinter.files.format;

import dev.sinter.SinterException;
import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.InputFile;
import dev.sinter.files.schema.SchemaMerger;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.Map;

/**
 * Reads the files of one table. Thread-safe.
 *
 * <p>Here and in what it returns, a {@link DamageException} or any unchecked exception but a {@link SinterException}
 * means that the file is damaged. The caller names the file in the error.
 */
public interface FormatReader {
    /** Reads what all uses of a file need, which is its footer if it has one. */
    DataFile open(InputFile input) throws IOException;

    /** Returns the reader for a table whose columns are declared, and not taken from its files. */
    default FormatReader forDeclaredColumns() {
        return this;
    }

    /**
     * Returns the schema that files make together.
     *
     * @param schemas each different schema, in the order of the files, with the location of the first that has it
     */
    default StructType merge(Map<StructType, String> schemas) {
        SchemaMerger merger = new SchemaMerger();
        schemas.forEach((schema, location) -> merger.add(location, schema));
        return merger.merged();
    }
}
