package dev.sinter.format.orc.scan;

import dev.sinter.files.columnar.ColumnarReader;
import dev.sinter.files.columnar.CountingReader;
import dev.sinter.files.columnar.RowRange;
import dev.sinter.files.format.DataFile;
import dev.sinter.files.format.FileRange;
import dev.sinter.files.format.FileScan;
import dev.sinter.files.format.RangeReader;
import dev.sinter.files.io.InputFile;
import dev.sinter.format.orc.file.FileTail;
import dev.sinter.format.orc.file.OpenFile;
import dev.sinter.format.orc.file.Stripe;
import dev.sinter.format.orc.skip.Estimates;
import dev.sinter.format.orc.skip.Pruner;
import dev.sinter.spi.format.ColumnStatistics;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** One ORC file. Its ranges count rows: they are stripes, or runs of a stripe's row groups. */
record OrcDataFile(FileTail tail, boolean nestedInBatches) implements DataFile {
    @Override
    public StructType schema(InputFile input) {
        return tail.schema();
    }

    @Override
    public long estimatedRows(InputFile input) {
        return tail.rows();
    }

    @Override
    public List<ColumnStatistics> statistics(InputFile input, StructType schema) throws IOException {
        try (OpenFile file = new OpenFile(input)) {
            return Estimates.of(file, tail.withNamesOf(schema), schema);
        }
    }

    @Override
    public List<FileRange> plan(InputFile input, FileScan scan) throws IOException {
        BitSet kept;
        try (OpenFile file = new OpenFile(input)) {
            kept = new Pruner(scan, tail.withNamesOf(scan.schema())).stripes(file);
        }
        List<FileRange> ranges = new ArrayList<>();
        long row = 0;
        for (int stripe = 0; stripe < tail.footer().getStripesCount(); stripe++) {
            long rows = rowsIn(stripe);
            if (kept.get(stripe) && rows > 0) {
                ranges.add(new FileRange(row, row + rows, (long) ((double) rows / tail.rows() * input.size())));
            }
            row += rows;
        }
        return ranges;
    }

    /** As for ORC's own reader, that is the start of the stripe. */
    @Override
    public long anchorOf(FileRange range) {
        int stripe = 0;
        for (long end = rowsIn(0); end <= range.start(); end += rowsIn(stripe)) {
            stripe++;
        }
        return tail.footer().getStripes(stripe).getOffset();
    }

    @Override
    public List<FileRange> divide(FileRange stripe, int count) {
        if (tail.rowGroupSize() == 0) {
            return List.of(stripe);
        }
        long rows = stripe.end() - stripe.start();
        long groups = (rows - 1) / tail.rowGroupSize() + 1;
        long step = ((groups - 1) / count + 1) * tail.rowGroupSize();
        List<FileRange> pieces = new ArrayList<>();
        for (long row = stripe.start(); row < stripe.end(); ) {
            long taken = Math.min(step, stripe.end() - row);
            pieces.add(new FileRange(row, row + taken, (long) ((double) taken / rows * stripe.storedBytes())));
            row += taken;
        }
        return pieces;
    }

    @Override
    public RangeReader read(InputFile input, FileScan scan, FileRange range) throws IOException {
        if (scan.readsNothing()) {
            return new CountingReader(range.end() - range.start());
        }
        int stripe = 0;
        long firstRow = 0;
        while (firstRow + rowsIn(stripe) <= range.start()) {
            firstRow += rowsIn(stripe++);
        }
        OpenFile file = new OpenFile(input);
        try {
            Stripe found = new Stripe(file, tail.withNamesOf(scan.schema()), stripe);
            List<RowRange> runs = runsOf(found, scan, range.start() - firstRow, range.end() - firstRow);
            boolean whole = runs.equals(List.of(new RowRange(0, found.rows())));
            return new ColumnarReader(
                    scan, need -> new StripeCursor(found, scan.schema(), need, whole), runs, batchRows(scan), file);
        } catch (IOException | RuntimeException | Error e) {
            file.close();
            throw e;
        }
    }

    /** Returns those of some rows of a stripe whose row groups are not ruled out. */
    private static List<RowRange> runsOf(Stripe stripe, FileScan scan, long from, long to) throws IOException {
        BitSet skipped = new Pruner(scan, stripe.tail()).rowGroupsToSkip(stripe);
        long groupSize = stripe.tail().rowGroupSize();
        List<RowRange> runs = new ArrayList<>();
        for (int group = 0; group >= 0; ) {
            int first = skipped.nextClearBit(group);
            group = skipped.nextSetBit(first);
            long start = Math.max(from, first * groupSize);
            long end = group < 0 ? to : Math.min(to, group * groupSize);
            if (start < end) {
                runs.add(new RowRange(start, end));
            }
        }
        return runs;
    }

    private long rowsIn(int stripe) {
        return tail.footer().getStripes(stripe).getNumberOfRows();
    }

    private int batchRows(FileScan scan) {
        return !nestedInBatches && scan.needsNested() ? 1 : scan.batchRows();
    }
}
