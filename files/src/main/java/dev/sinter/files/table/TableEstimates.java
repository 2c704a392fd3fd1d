package dev.sinter.files.table;

import static dev.sinter.ErrorCondition.QUERY_CANCELLED;

import dev.sinter.SinterException;
import dev.sinter.files.skip.SampledStatistics;
import dev.sinter.spi.format.ColumnStatistics;
import dev.sinter.spi.format.Storage;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the planner is told of a table's stored columns, from a sample of its files that is read once. Thread-safe. */
final class TableEstimates {
    private static final int SAMPLED_FILES = 16;

    private record Sample(long bytes, long rows, List<ColumnStatistics> columns) {}

    private final FileOpener opener;
    private final int threads;
    private final List<Storage.Entry> entries;
    private final StructType schema;
    private long rows = -1;
    private @Nullable List<ColumnStatistics> columns;

    /** Files that were described for the schema's sake give the number of rows with no further reading. */
    TableEstimates(
            FileOpener opener,
            int threads,
            List<Storage.Entry> entries,
            StructType schema,
            Map<Storage.Entry, SchemaInference.Description> described) {
        this.opener = opener;
        this.threads = threads;
        this.entries = entries;
        this.schema = schema;
        if (!described.isEmpty()) {
            this.rows = extrapolate(described.entrySet().stream()
                    .map(file ->
                            new Sample(file.getKey().size(), file.getValue().rows(), List.of()))
                    .toList());
        }
    }

    synchronized long rows() {
        if (rows < 0) {
            columns = sample();
        }
        return rows;
    }

    synchronized ColumnStatistics statistics(int column) {
        if (columns == null) {
            columns = sample();
        }
        return columns.get(column);
    }

    private List<ColumnStatistics> sample() {
        List<Sample> samples =
                Parallel.map(SampledStatistics.sample(entries, SAMPLED_FILES), threads, this::read).stream()
                        .flatMap(Optional::stream)
                        .toList();
        if (rows < 0) {
            rows = extrapolate(samples);
        }
        List<ColumnStatistics> statistics = new ArrayList<>();
        for (int i = 0; i < schema.size(); i++) {
            SampledStatistics column = new SampledStatistics(schema.field(i).type());
            for (Sample sample : samples) {
                column.add(sample.columns.get(i), (double) sample.rows);
            }
            statistics.add(column.scaledTo((double) rows));
        }
        return statistics;
    }

    private Optional<Sample> read(Storage.Entry entry) {
        try {
            return Optional.of(opener.inspect(
                    entry,
                    bytes -> {},
                    (file, input) ->
                            new Sample(entry.size(), file.estimatedRows(input), file.statistics(input, schema))));
        } catch (SinterException e) {
            if (e.is(QUERY_CANCELLED)) {
                throw e;
            }
            // Estimates do without this file. A scan that needs it says what is wrong.
            return Optional.empty();
        }
    }

    private long extrapolate(List<Sample> samples) {
        double sampledBytes = samples.stream().mapToDouble(Sample::bytes).sum();
        double allBytes = entries.stream().mapToDouble(Storage.Entry::size).sum();
        return samples.isEmpty()
                ? 0
                : Math.round(samples.stream().mapToDouble(Sample::rows).sum() * (allBytes / sampledBytes));
    }
}
