package dev.sinter.files.table;

import dev.sinter.files.format.FileScan;
import dev.sinter.files.layout.Partition;
import dev.sinter.spi.format.Split;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import java.util.function.Predicate;

/** Divides a scan into splits: a format's own ranges as a rule, whole files if there are many small ones, less if too few. */
record SplitPlanner(TableScan scan, int threads, LongConsumer bytesRead) {
    private static final long SMALL_FILE = 16 << 20;
    private static final int MANY_FILES_PER_READER = 8;

    List<Split> plan(List<TableFile> listed) {
        Map<Partition, Boolean> wanted = new HashMap<>();
        List<TableFile> files = listed.stream()
                .filter(file -> wanted.computeIfAbsent(file.partition(), scan::wants))
                .toList();
        int readers = scan.request().parallelism();
        boolean many = files.size() >= (long) MANY_FILES_PER_READER * readers;
        // The thread that reads one of many small files opens it, so their footers are not all held at once.
        Predicate<TableFile> readWhole = file -> many && file.entry().size() <= SMALL_FILE;
        Iterator<List<FileSplit>> planned = Parallel.map(
                        files.stream().filter(readWhole.negate()).toList(), threads, this::ranges)
                .iterator();
        List<FileSplit> splits = new ArrayList<>();
        for (TableFile file : files) {
            splits.addAll(readWhole.test(file) ? List.of(new FileSplit(scan, file, null, null)) : planned.next());
        }
        long share = splits.stream().mapToLong(FileSplit::storedBytes).sum() / readers + 1;
        List<Split> pieces = new ArrayList<>();
        for (FileSplit split : splits) {
            pieces.addAll(split.divide(
                    splits.size() == 1 ? readers : piecesFor((double) split.storedBytes() / (double) share)));
        }
        return pieces;
    }

    /** A split of clearly more than one reader's share would leave the others idle. */
    private static int piecesFor(double shares) {
        return shares > 1.1 ? (int) Math.ceil(2 * shares) : 1;
    }

    private List<FileSplit> ranges(TableFile file) {
        FileScan wanted = scan.ofFilesIn(file.partition());
        return scan.opener()
                .inspect(
                        file.entry(),
                        bytesRead,
                        (data, input) -> data.plan(input, wanted).stream()
                                .map(range -> new FileSplit(scan, file, range, data))
                                .toList());
    }
}
