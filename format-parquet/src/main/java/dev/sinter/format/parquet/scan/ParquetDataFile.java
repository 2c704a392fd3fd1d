package dev.sinter.format.parquet.scan;

import dev.sinter.files.columnar.ColumnCursor;
import dev.sinter.files.columnar.ColumnarReader;
import dev.sinter.files.columnar.CountingReader;
import dev.sinter.files.columnar.RowRange;
import dev.sinter.files.format.DataFile;
import dev.sinter.files.format.FileRange;
import dev.sinter.files.format.FileScan;
import dev.sinter.files.format.RangeReader;
import dev.sinter.files.io.InputFile;
import dev.sinter.format.parquet.column.ColumnReaders;
import dev.sinter.format.parquet.column.RowGroupCursor;
import dev.sinter.format.parquet.file.Footer;
import dev.sinter.format.parquet.file.OpenFile;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnChunk;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnMetaData;
import dev.sinter.format.parquet.shaded.parquet.format.RowGroup;
import dev.sinter.format.parquet.skip.Estimates;
import dev.sinter.format.parquet.skip.Pruner;
import dev.sinter.spi.format.ColumnStatistics;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A file whose footer has been read. Its ranges are in rows, and each lies within one row group. */
public final class ParquetDataFile implements DataFile {
    /** A longer row group is read in pieces, if it has indexes to enter it by, so that threads finish together. */
    private static final long RANGE_ROWS = 1 << 20;

    /** Each piece reads the dictionaries and a page of every column again, so a smaller one would not pay. */
    private static final long MIN_PIECE_BYTES = 1 << 20;

    private final Footer footer;
    private final long rows;

    /** The row groups that have rows, by the first of them. */
    private final TreeMap<Long, RowGroup> groups = new TreeMap<>();

    public ParquetDataFile(Footer footer) {
        this.footer = footer;
        long row = 0;
        for (RowGroup group : footer.rowGroups()) {
            if (group.getNum_rows() > 0) {
                groups.put(row, group);
                row = Math.addExact(row, group.getNum_rows());
            }
        }
        this.rows = row;
    }

    @Override
    public StructType schema(InputFile input) {
        return footer.schema().root().type();
    }

    @Override
    public long estimatedRows(InputFile input) {
        return rows;
    }

    @Override
    public List<ColumnStatistics> statistics(InputFile input, StructType schema) throws IOException {
        try (OpenFile file = new OpenFile(input)) {
            return Estimates.of(file, footer, schema);
        }
    }

    @Override
    public List<FileRange> plan(InputFile input, FileScan scan) throws IOException {
        Pruner pruner = new Pruner(footer, scan);
        List<FileRange> ranges = new ArrayList<>();
        for (Map.Entry<Long, RowGroup> entry : groups.entrySet()) {
            RowGroup group = entry.getValue();
            if (pruner.keeps(group)) {
                long bytes = (long) ((double) input.size() * group.getNum_rows() / rows);
                boolean indexed = group.getColumns().stream().allMatch(ColumnChunk::isSetOffset_index_offset);
                FileRange whole = new FileRange(entry.getKey(), entry.getKey() + group.getNum_rows(), bytes);
                ranges.addAll(pieces(whole, indexed ? (group.getNum_rows() - 1) / RANGE_ROWS + 1 : 1));
            }
        }
        return ranges;
    }

    /** As for Apache Parquet's reader, that is the middle of the row group. */
    @Override
    public long anchorOf(FileRange range) {
        RowGroup group =
                Objects.requireNonNull(groups.floorEntry(range.start())).getValue();
        if (group.getColumns().isEmpty()) {
            return 0;
        }
        ColumnMetaData first = group.getColumns().get(0).getMeta_data();
        long dictionary = first.getDictionary_page_offset();
        long start = dictionary > 0 ? Math.min(dictionary, first.getData_page_offset()) : first.getData_page_offset();
        long bytes = group.getColumns().stream()
                .mapToLong(chunk -> chunk.getMeta_data().getTotal_compressed_size())
                .sum();
        return start + bytes / 2;
    }

    @Override
    public List<FileRange> divide(FileRange range, int count) {
        return pieces(range, count);
    }

    private static List<FileRange> pieces(FileRange range, long wanted) {
        long count = Math.max(
                1, Math.min(Math.min(wanted, range.end() - range.start()), range.storedBytes() / MIN_PIECE_BYTES));
        List<FileRange> pieces = new ArrayList<>();
        for (long left = count, start = range.start(); left > 0; left--) {
            long end = start + (range.end() - start) / left;
            pieces.add(new FileRange(start, end, range.storedBytes() / count));
            start = end;
        }
        return pieces;
    }

    @Override
    public RangeReader read(InputFile input, FileScan scan, FileRange range) throws IOException {
        Map.Entry<Long, RowGroup> group = groups.floorEntry(range.start());
        if (group == null || range.end() - group.getKey() > group.getValue().getNum_rows()) {
            throw new IOException("it no longer has the rows that the query was planned with");
        }
        return scan.readsNothing()
                ? new CountingReader(range.end() - range.start())
                : read(
                        new OpenFile(input),
                        scan,
                        group.getValue(),
                        new RowRange(range.start() - group.getKey(), range.end() - group.getKey()));
    }

    /** Reads those of some rows of a row group that a scan's condition does not rule out. */
    private RangeReader read(OpenFile file, FileScan scan, RowGroup group, RowRange range) throws IOException {
        List<RowRange> kept;
        try {
            kept = new Pruner(footer, scan).rowsToRead(file, group, range);
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
        boolean whole = kept.equals(List.of(new RowRange(0, group.getNum_rows())));
        ColumnCursor.Opener opener = need -> {
            RowGroupCursor reader = ColumnReaders.open(file, footer.schema(), group, scan.schema(), need);
            if (whole) {
                reader.expectAllRows();
            }
            return reader;
        };
        return new ColumnarReader(scan, opener, kept, scan.batchRows(), file::close);
    }
}
