package dev.sinter.files.table;

import static dev.sinter.ErrorCondition.UNABLE_TO_INFER_SCHEMA;

import dev.sinter.SinterException;
import dev.sinter.files.format.FormatReader;
import dev.sinter.spi.format.ColumnStatistics;
import dev.sinter.spi.format.FileSlice;
import dev.sinter.spi.format.FormatContext;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.format.TableSource;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** The files at a location. The schema and each scan list them again; what was learned of unchanged files is kept. */
public final class FileTable implements Table {
    /**
     * The table as one listing found it.
     *
     * @param storedColumns how many of the schema's columns, which come first, the files have
     */
    private record Snapshot(
            List<TableFile> files,
            StructType schema,
            int storedColumns,
            PartitionColumns partitions,
            TableEstimates estimates) {}

    private final TableSource source;
    private final TableOptions options;
    private final int threads;
    private final FileOpener opener;
    private final SchemaInference inference;
    private final PartitionValues partitionValues;
    private volatile @Nullable Snapshot snapshot;

    public FileTable(TableSource source, TableOptions options, FormatReader reader, FormatContext context) {
        this.source = source;
        this.options = options;
        this.threads = context.threads();
        this.opener =
                new FileOpener(source.storage(), source.schema().isPresent() ? reader.forDeclaredColumns() : reader);
        this.inference = new SchemaInference(opener, options.mergesSchemas(), threads);
        this.partitionValues = new PartitionValues(context);
    }

    @Override
    public StructType schema() {
        return refresh().schema;
    }

    @Override
    public StructType hiddenColumns() {
        return MetadataColumns.SCHEMA;
    }

    @Override
    public long estimatedRows() {
        return latest().estimates.rows();
    }

    @Override
    public List<Integer> partitionColumns() {
        Snapshot known = latest();
        return known.partitions.indexesIn(known.schema);
    }

    @Override
    public ColumnStatistics statistics(int column) {
        Snapshot known = latest();
        return known.partitions.indexesIn(known.schema).contains(column)
                ? known.partitions.statistics(known.schema, column)
                : known.estimates.statistics(column);
    }

    @Override
    public List<Split> splits(ScanRequest request, LongConsumer bytesRead) {
        Snapshot known = snapshot;
        boolean current = known != null && known.schema.equals(MetadataColumns.removeFrom(request.schema()));
        TableScan scan = scan(request, known != null && current ? known.storedColumns : 0);
        return new SplitPlanner(scan, Math.min(threads, request.parallelism()), bytesRead).plan(list());
    }

    @Override
    public Split restore(ScanRequest request, byte[] split) {
        return FileSplit.restore(storedColumns -> scan(request, storedColumns), split);
    }

    @Override
    public Split slice(ScanRequest request, FileSlice slice) {
        return new SliceSplit(
                new FileOpener(opener.storage(), opener.reader().forDeclaredColumns()), pushedDown(request), slice);
    }

    private TableScan scan(ScanRequest request, int storedColumns) {
        return new TableScan(opener, partitionValues, pushedDown(request), storedColumns);
    }

    /** Drops a request's filters if pushdown is off. */
    private ScanRequest pushedDown(ScanRequest request) {
        return options.skips()
                ? request
                : new ScanRequest(request.schema(), request.need()).withParallelism(request.parallelism());
    }

    private List<TableFile> list() {
        return FileLister.list(source.storage(), source.location(), options, snapshot == null);
    }

    private Snapshot latest() {
        Snapshot known = snapshot;
        return known == null ? refresh() : known;
    }

    private Snapshot refresh() {
        List<TableFile> files = list();
        Snapshot last = snapshot;
        if (last != null && files.equals(last.files)) {
            return last;
        }
        List<Storage.Entry> entries = files.stream().map(TableFile::entry).toList();
        StructType declared = source.schema().orElse(null);
        if (declared == null && files.isEmpty()) {
            throw new SinterException(
                    UNABLE_TO_INFER_SCHEMA,
                    "There is no file at " + source.location() + " to take the columns from. Empty files, and names"
                            + " that start with a dot or an underscore, do not count. Check the path.");
        }
        PartitionColumns partitions = new PartitionColumns(files, partitionValues);
        Map<Storage.Entry, SchemaInference.Description> described =
                declared == null ? inference.describe(entries) : Map.of();
        StructType stored = declared == null ? inference.merge(described) : partitions.storedOf(declared);
        Snapshot fresh = new Snapshot(
                files,
                partitions.addTo(stored, declared == null ? StructType.of() : declared),
                stored.size(),
                partitions,
                new TableEstimates(opener, threads, entries, stored, described));
        snapshot = fresh;
        return fresh;
    }
}
