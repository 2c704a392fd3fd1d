package dev.sinter.format.parquet.write;

import dev.sinter.format.parquet.shaded.parquet.format.ColumnChunk;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A chunk whose pages are in the file. Its indexes wait to be written before the footer. */
@SuppressWarnings("ArrayRecordComponent")
record WrittenChunk(ColumnChunk chunk, byte @Nullable [] columnIndex, byte[] offsetIndex) {
    void writeColumnIndex(FileOutput out) throws IOException {
        if (columnIndex != null) {
            chunk.setColumn_index_offset(out.position()).setColumn_index_length(columnIndex.length);
            out.write(columnIndex);
        }
    }

    void writeOffsetIndex(FileOutput out) throws IOException {
        chunk.setOffset_index_offset(out.position()).setOffset_index_length(offsetIndex.length);
        out.write(offsetIndex);
    }
}
