package dev.sinter.format.parquet.write;

import dev.sinter.format.parquet.file.Footer;
import dev.sinter.format.parquet.file.Thrift;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.shaded.parquet.format.FileMetaData;
import dev.sinter.format.parquet.shaded.parquet.format.RowGroup;
import dev.sinter.spi.format.BatchWriter;
import dev.sinter.spi.vector.StructVector;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;

/** Writes batches as one file. It holds a row group in memory, compressed but for the last page of each leaf. */
final class FileWriter implements BatchWriter {
    /** The size of a row group is looked at after about this many values, if rows are flat. */
    private static final int VALUES_PER_STEP = 1 << 18;

    /** The metadata of every chunk stays in memory until the file ends, so smaller chunks would save none. */
    private static final long MIN_BYTES_PER_CHUNK = 4 << 10;

    private final WriteOptions options;
    private final long groupBytes;
    private final StoredSchema stored;
    private final FileMetaData footer;
    private final FileOutput out;
    private final PageBuilder pages;
    private final List<ChunkWriter> chunks = new ArrayList<>();
    private final Shredder shredder = new Shredder(chunks);
    private final List<WrittenChunk> written = new ArrayList<>();
    private long groupRows;

    FileWriter(StoredSchema stored, OutputStream stream, WriteOptions options, long memoryBytes) throws IOException {
        this.groupBytes = Math.max(
                Math.min(options.rowGroupBytes(), memoryBytes),
                MIN_BYTES_PER_CHUNK * stored.columns().leaves().size());
        this.options = options;
        this.stored = stored;
        this.footer = stored.newFooter();
        this.pages = new PageBuilder(options.codec());
        this.out = new FileOutput(stream);
        out.writeInt(Footer.MAGIC);
        startRowGroup();
    }

    @Override
    public void write(StructVector columns, int rows) throws IOException {
        int step = Math.max(1, VALUES_PER_STEP / chunks.size());
        for (int from = 0, to; from < rows; from = to) {
            to = from + (int) Math.min(Math.min(step, rows - from), options.rowGroupRows() - groupRows);
            shredder.writeRows(stored.columns().root(), columns, from, to);
            groupRows += to - from;
            if (groupRows == options.rowGroupRows() || heapBytes() >= groupBytes) {
                endRowGroup();
            }
        }
    }

    /** Returns the heap that the unwritten rows take. */
    private long heapBytes() {
        long bytes = 0;
        for (int i = 0; i < chunks.size(); i++) {
            bytes += chunks.get(i).heapBytes();
        }
        return bytes;
    }

    @Override
    public void finish() throws IOException {
        endRowGroup();
        for (WrittenChunk chunk : written) {
            chunk.writeColumnIndex(out);
        }
        for (WrittenChunk chunk : written) {
            chunk.writeOffsetIndex(out);
        }
        byte[] metadata = Thrift.toBytes(footer);
        out.write(metadata);
        out.writeInt(metadata.length);
        out.writeInt(Footer.MAGIC);
    }

    private void startRowGroup() {
        chunks.clear();
        for (FileColumn.Leaf leaf : stored.columns().leaves()) {
            chunks.add(new ChunkWriter(leaf, pages, options));
        }
        groupRows = 0;
    }

    private void endRowGroup() throws IOException {
        if (groupRows == 0) {
            return;
        }
        RowGroup group = new RowGroup().setNum_rows(groupRows).setFile_offset(out.position());
        long expanded = 0;
        for (int i = 0; i < chunks.size(); i++) {
            WrittenChunk chunk = chunks.get(i).finish(out, stored.pathOfLeaf(i));
            written.add(chunk);
            group.addToColumns(chunk.chunk());
            expanded += chunk.chunk().getMeta_data().getTotal_uncompressed_size();
        }
        footer.addToRow_groups(
                group.setTotal_byte_size(expanded).setTotal_compressed_size(out.position() - group.getFile_offset()));
        footer.setNum_rows(footer.getNum_rows() + groupRows);
        startRowGroup();
    }
}
