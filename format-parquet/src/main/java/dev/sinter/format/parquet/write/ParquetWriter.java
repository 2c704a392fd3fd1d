package dev.sinter.format.parquet.write;

import dev.sinter.files.format.FormatWriter;
import dev.sinter.spi.format.BatchWriter;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.io.OutputStream;

/** Writes the files of one table. */
public final class ParquetWriter implements FormatWriter {
    private final StoredSchema schema;
    private final WriteOptions options;

    /** Refuses a schema that Parquet cannot hold. */
    public ParquetWriter(StructType schema, WriteOptions options) {
        this.schema = new StoredSchema(schema);
        this.options = options;
    }

    @Override
    public String ending() {
        return options.ending();
    }

    @Override
    public BatchWriter open(OutputStream out, long memoryBytes) throws IOException {
        return new FileWriter(schema, out, options, memoryBytes);
    }
}
