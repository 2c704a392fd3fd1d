package dev.sinter.format.orc.scan;

import dev.sinter.format.orc.file.FileTail;
import dev.sinter.format.orc.file.OpenFile;
import dev.sinter.format.orc.file.ReadErrors;
import dev.sinter.format.orc.skip.Pruner;
import dev.sinter.spi.format.Split;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongConsumer;

/** Divides a scan into splits: stripes as a rule, whole files if there are many small ones, row groups if too few. */
public final class SplitPlanner {
    private static final long SMALL_FILE = 16 << 20;
    private static final int MANY_FILES_PER_READER = 8;

    private SplitPlanner() {}

    public static List<Split> plan(Scan scan, List<TableFile> files, int parallelism, LongConsumer bytesRead) {
        boolean many = files.size() >= (long) MANY_FILES_PER_READER * parallelism;
        List<OrcSplit> splits = new ArrayList<>();
        for (TableFile file : files) {
            try {
                if (!Pruner.keepsPartition(scan.condition(), scan.schema(), file.partition())) {
                    continue;
                }
                if (many && file.entry().size() <= SMALL_FILE) {
                    // The reader's thread opens it, so the footers are neither read in turn nor held all at once.
                    splits.add(new OrcSplit(scan, file, 0, Long.MAX_VALUE, null));
                } else {
                    addStripes(scan, file, bytesRead, splits);
                }
            } catch (IOException | RuntimeException e) {
                throw ReadErrors.failed(file.entry().location(), e);
            }
        }
        List<Split> pieces = new ArrayList<>();
        for (OrcSplit split : splits) {
            pieces.addAll(split.divide((parallelism - 1) / splits.size() + 1));
        }
        return pieces;
    }

    private static void addStripes(Scan scan, TableFile file, LongConsumer bytesRead, List<OrcSplit> splits)
            throws IOException {
        try (OpenFile open = new OpenFile(scan.storage(), file.entry(), bytesRead)) {
            FileTail tail = FileTail.read(open);
            BitSet kept = new Pruner(scan.condition(), scan.schema(), file.partition(), tail).stripes(open);
            long row = 0;
            for (int stripe = 0; stripe < tail.footer().getStripesCount(); stripe++) {
                long rows = tail.footer().getStripes(stripe).getNumberOfRows();
                if (kept.get(stripe) && rows > 0) {
                    splits.add(new OrcSplit(scan, file, row, row + rows, tail));
                }
                row += rows;
            }
        }
    }
}
