package dev.sinter.files.table;

import dev.sinter.files.schema.ConstantVector;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.Table;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The hidden columns that tell which file a row is from, with Spark's values. A whole file counts as one block. */
final class MetadataColumns {
    static final StructType SCHEMA = StructType.of(
            StructField.of(
                    Table.METADATA,
                    StructType.parse("file_path STRING, file_name STRING, file_size BIGINT, file_block_start BIGINT,"
                            + " file_block_length BIGINT, file_modification_time TIMESTAMP")),
            StructField.of(Table.INPUT_FILE_NAME, DataType.STRING));

    private MetadataColumns() {}

    /** Returns a requested schema without these columns, if it ends with them. */
    static StructType removeFrom(StructType requested) {
        int own = requested.size() - SCHEMA.size();
        return own >= 0 && requested.fields().subList(own, requested.size()).equals(SCHEMA.fields())
                ? StructType.of(requested.fields().subList(0, own))
                : requested;
    }

    /** Returns the value of each column, as a {@link ConstantVector} takes it. */
    static List<Object> of(Storage storage, Storage.Entry file) {
        String address = storage.address(file.location());
        Instant modified = file.modified();
        List<@Nullable Object> metadata = Arrays.asList(
                utf8(address.replaceFirst("^file:///", "file:/")),
                utf8(address.substring(address.lastIndexOf('/') + 1)),
                file.size(),
                0L,
                file.size(),
                modified == null ? null : (Object) (modified.toEpochMilli() * 1000));
        return List.of(metadata, utf8(address));
    }

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
