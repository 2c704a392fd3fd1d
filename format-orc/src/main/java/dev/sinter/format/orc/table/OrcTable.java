package dev.sinter.format.orc.table;

import dev.sinter.SinterException;
import dev.sinter.format.orc.file.FileTail;
import dev.sinter.format.orc.file.OpenFile;
import dev.sinter.format.orc.file.ReadErrors;
import dev.sinter.format.orc.scan.OrcSplit;
import dev.sinter.format.orc.scan.Scan;
import dev.sinter.format.orc.scan.SplitPlanner;
import dev.sinter.format.orc.scan.TableFile;
import dev.sinter.format.orc.schema.SchemaMerger;
import dev.sinter.format.orc.skip.Condition;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.Table;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongConsumer;

/** The ORC files at a location. Each call lists them again; only the schemas of unchanged files are remembered. */
public final class OrcTable implements Table {
    /** What a file's footer said. */
    private record Described(StructType schema, Map<String, Integer> charLengths, long rows) {}

    private record Snapshot(
            List<Storage.Entry> entries,
            Map<Storage.Entry, Described> files,
            StructType schema,
            Map<String, Integer> charLengths) {}

    private final Storage storage;
    private final String location;
    private final OrcSettings settings;
    private volatile Snapshot snapshot = new Snapshot(List.of(), Map.of(), StructType.of(), Map.of());

    public OrcTable(Storage storage, String location, OrcSettings settings) {
        this.storage = storage;
        this.location = location;
        this.settings = settings;
    }

    @Override
    public StructType schema() {
        return refresh().schema;
    }

    @Override
    public Map<String, Integer> charLengths() {
        return snapshot.charLengths;
    }

    @Override
    public long estimatedRows() {
        Snapshot known = snapshot.entries.isEmpty() ? refresh() : snapshot;
        double rows = 0;
        double describedBytes = 0;
        double bytes = 0;
        for (Storage.Entry entry : known.entries) {
            Described file = known.files.get(entry);
            bytes += entry.size();
            if (file != null) {
                rows += file.rows;
                describedBytes += entry.size();
            }
        }
        return Math.round(rows * (bytes / describedBytes));
    }

    @Override
    public List<Split> splits(ScanRequest request, LongConsumer bytesRead) {
        return SplitPlanner.plan(scan(request), list(), Math.max(1, request.parallelism()), bytesRead);
    }

    @Override
    public Split restore(ScanRequest request, byte[] split) {
        return OrcSplit.restore(scan(request), split);
    }

    private Scan scan(ScanRequest request) {
        Condition condition = settings.skips() ? Condition.of(request.filter(), request.schema()) : Condition.always();
        return new Scan(storage, request.schema(), request.need(), condition, settings.nestedInBatches());
    }

    private List<TableFile> list() {
        return FileLister.list(storage, location, settings.zone());
    }

    private Snapshot refresh() {
        List<TableFile> files = list();
        if (files.isEmpty()) {
            throw new SinterException(
                    "UNABLE_TO_INFER_SCHEMA",
                    "There is no ORC file at " + location + " to take the columns from. Empty files, and names that"
                            + " start with a dot or an underscore, do not count. Check the path.");
        }
        List<Storage.Entry> entries = new ArrayList<>();
        for (TableFile file : files) {
            entries.add(file.entry());
        }
        Snapshot last = snapshot;
        if (entries.equals(last.entries)) {
            return last;
        }
        Map<Storage.Entry, Described> described = new HashMap<>();
        Map<StructType, StructType> distinct = new HashMap<>();
        SchemaMerger merger = new SchemaMerger();
        for (Storage.Entry entry : entries) {
            Described file = last.files.get(entry);
            if (file == null) {
                file = describe(entry, distinct);
            }
            described.put(entry, file);
            merger.add(entry.location(), file.schema);
            if (!settings.mergesSchemas() && file.schema.size() > 0) {
                break;
            }
        }
        StructType schema = PartitionColumns.addTo(merger.merged(), files);
        Snapshot fresh = new Snapshot(entries, described, schema, agreedCharLengths(described.values(), files.get(0)));
        snapshot = fresh;
        return fresh;
    }

    /** A column that is {@code char(n)} in only some of the files that have it is a plain string. */
    private static Map<String, Integer> agreedCharLengths(Collection<Described> files, TableFile any) {
        Map<String, Integer> lengths = new HashMap<>();
        for (Described file : files) {
            lengths.putAll(file.charLengths);
        }
        for (Described file : files) {
            lengths.entrySet()
                    .removeIf(column -> !file.schema.indexesOf(column.getKey()).isEmpty()
                            && !column.getValue().equals(file.charLengths.get(column.getKey())));
        }
        lengths.keySet().removeIf(name -> any.partition().has(StructField.of(name, DataType.STRING)));
        return Map.copyOf(lengths);
    }

    /** Files with equal schemas share one from {@code distinct}. */
    private Described describe(Storage.Entry entry, Map<StructType, StructType> distinct) {
        try (OpenFile file = new OpenFile(storage, entry, bytes -> {})) {
            FileTail tail = FileTail.read(file);
            StructType schema = (StructType) tail.root().type();
            Map<String, Integer> charLengths = new HashMap<>();
            for (int i = 0; i < schema.size(); i++) {
                int length = tail.charLength(tail.root().children().get(i));
                if (length > 0) {
                    charLengths.put(schema.field(i).name(), length);
                }
            }
            StructType shared = Objects.requireNonNullElse(distinct.putIfAbsent(schema, schema), schema);
            return new Described(shared, Map.copyOf(charLengths), tail.rows());
        } catch (IOException | RuntimeException e) {
            throw ReadErrors.failed(entry.location(), e);
        }
    }
}
