package dev.sinter.format.parquet.file;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.InputFile;
import dev.sinter.files.io.MemoryLimit;
import dev.sinter.files.io.ReadErrors;
import dev.sinter.files.io.Words;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.schema.FileSchema;
import dev.sinter.format.parquet.schema.ReadOptions;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnMetaData;
import dev.sinter.format.parquet.shaded.parquet.format.FileMetaData;
import dev.sinter.format.parquet.shaded.parquet.format.RowGroup;
import java.io.IOException;
import java.util.List;

/** The metadata at the end of a file, checked against itself. Nothing changes it, so threads may share it. */
public record Footer(FileMetaData metadata, FileSchema schema) {
    /** "PAR1", which a file starts and ends with. */
    public static final int MAGIC = 0x31524150;

    /** "PARE", which takes its place if the footer is encrypted. */
    private static final int ENCRYPTED_MAGIC = 0x45524150;

    private static final int TRAILER_BYTES = 2 * Integer.BYTES;

    /** One read of this much gets most footers, and all of a tiny file. */
    private static final int TAIL_BYTES = 4 << 10;

    public static Footer read(InputFile file, ReadOptions options) throws IOException {
        if (file.size() < Integer.BYTES + TRAILER_BYTES) {
            throw new DamageException("it is too short to be a Parquet file");
        }
        byte[] tail = file.readTail((int) Math.min(file.size(), TAIL_BYTES));
        int length = Words.getInt(tail, tail.length - TRAILER_BYTES);
        int magic = Words.getInt(tail, tail.length - Integer.BYTES);
        if (magic == ENCRYPTED_MAGIC) {
            throw ReadErrors.unsupported(file.location(), "an encrypted footer", "Decrypt the file first.");
        }
        if (magic != MAGIC) {
            throw new DamageException("it does not end as a Parquet file does, and may be cut short");
        }
        if (length < file.size() && length > MemoryLimit.metadataBytes()) {
            throw ReadErrors.overMemoryLimit(file.location(), "its footer takes", MemoryLimit.bytes());
        }
        FileMetaData metadata =
                Thrift.read(new FileMetaData(), file, file.size() - TRAILER_BYTES - length, length, "its footer");
        Footer footer = new Footer(metadata, FileSchema.of(metadata, options));
        for (RowGroup group : footer.rowGroups()) {
            footer.check(group);
        }
        return footer;
    }

    /** A count of rows needs only the footer, so the counts are compared here. */
    private void check(RowGroup group) throws DamageException {
        if (group.getNum_rows() < 0 || group.getColumnsSize() != schema.leaves().size()) {
            throw new DamageException("a row group does not fit its schema");
        }
        for (FileColumn.Leaf leaf : schema.leaves()) {
            ColumnMetaData chunk = group.getColumns().get(leaf.index()).getMeta_data();
            if (chunk != null
                    && (chunk.getType() != leaf.physicalType()
                            || chunk.getNum_values() < group.getNum_rows()
                            || (leaf.repetitionLevel() == 0 && chunk.getNum_values() != group.getNum_rows()))) {
                throw new DamageException("column " + leaf.name() + " does not fit its row group");
            }
        }
    }

    public List<RowGroup> rowGroups() {
        return metadata.getRow_groups();
    }

    /** The file's own total is not used, as some writers leave it at 0. */
    public long rows() {
        return rowGroups().stream().mapToLong(RowGroup::getNum_rows).reduce(0, Math::addExact);
    }
}
