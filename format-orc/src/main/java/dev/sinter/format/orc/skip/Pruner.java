package dev.sinter.format.orc.skip;

import dev.sinter.files.format.FileScan;
import dev.sinter.files.schema.FieldMatcher;
import dev.sinter.files.skip.Condition;
import dev.sinter.files.skip.Summary;
import dev.sinter.format.orc.file.FileColumn;
import dev.sinter.format.orc.file.FileTail;
import dev.sinter.format.orc.file.OpenFile;
import dev.sinter.format.orc.file.Stripe;
import dev.sinter.format.orc.shaded.orc.OrcProto;
import dev.sinter.format.orc.shaded.orc.OrcProto.ColumnStatistics;
import dev.sinter.format.orc.shaded.orc.OrcProto.RowIndex;
import dev.sinter.format.orc.shaded.orc.OrcProto.StripeStatistics;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** Decides which parts of one file may hold a row that meets a condition. */
public final class Pruner {
    /** Of more values than this, one is all but sure to be a false positive. */
    private static final int MAX_BLOOM_PROBES = 256;

    /** Finds a column's statistics for some rows. */
    private interface Source {
        @Nullable
        ColumnStatistics of(FileColumn column) throws IOException;
    }

    /** Where a path leads: through these columns, or, if there are none, to values that are known without any. */
    private record Target(List<FileColumn> columns, DataType type, Summary fixed) {
        FileColumn leaf() {
            return columns.get(columns.size() - 1);
        }
    }

    private final Condition condition;
    private final StructType schema;
    private final FileTail tail;
    private final Statistics statistics;
    private final Map<List<Integer>, Target> targets = new HashMap<>();

    public Pruner(FileScan scan, FileTail tail) {
        this.condition = scan.condition();
        this.schema = scan.schema();
        this.tail = tail;
        this.statistics = new Statistics(tail);
    }

    /** Returns the stripes that may hold a row, by the statistics of the file and of each stripe. */
    public BitSet stripes(OpenFile file) throws IOException {
        BitSet kept = new BitSet();
        int count = tail.footer().getStripesCount();
        if (condition.isTrue() || mayHold(tail.footer().getStatisticsList(), tail.rows())) {
            kept.set(0, count);
        }
        if (!condition.isTrue() && kept.cardinality() > 1) {
            List<StripeStatistics> stripes = tail.stripeStatistics(file);
            for (int i = 0; i < stripes.size(); i++) {
                kept.set(
                        i,
                        mayHold(
                                stripes.get(i).getColStatsList(),
                                tail.footer().getStripes(i).getNumberOfRows()));
            }
        }
        return kept;
    }

    private boolean mayHold(List<ColumnStatistics> columns, long rows) throws IOException {
        boolean whole = columns.size() == tail.footer().getTypesCount();
        Source source = column -> whole ? columns.get(column.id()) : null;
        return condition.mayHold(
                test -> summarize(target(test), source, rows, false).mayPass(test));
    }

    /** Returns the row groups of a stripe that hold no row, by their statistics and bloom filters. */
    public BitSet rowGroupsToSkip(Stripe stripe) throws IOException {
        BitSet skipped = new BitSet();
        boolean inUtc = isUtc(TimeZone.getDefault().getID()) && isUtc(stripe.writerZone());
        Map<List<Integer>, Optional<BloomFilters>> filters = new HashMap<>();
        int groups = condition.isTrue() ? 0 : stripe.rowGroups();
        for (int i = 0; i < groups; i++) {
            int group = i;
            long rows = Math.min(tail.rowGroupSize(), stripe.rows() - (long) group * tail.rowGroupSize());
            Source source = column -> {
                RowIndex index = stripe.index(column);
                return index == null ? null : index.getEntry(group).getStatistics();
            };
            skipped.set(group, !condition.mayHold(test -> {
                Summary summary = summarize(target(test), source, rows, inUtc);
                return summary.mayPass(test) && passesBloomFilter(test, summary, stripe, group, filters);
            }));
        }
        return skipped;
    }

    private static boolean isUtc(String zone) {
        return List.of("UTC", "GMT", "Etc/UTC", "Etc/GMT").contains(zone);
    }

    private boolean passesBloomFilter(
            Condition.Test test,
            Summary summary,
            Stripe stripe,
            int group,
            Map<List<Integer>, Optional<BloomFilters>> loaded)
            throws IOException {
        List<Object> values = summary.probesFor(test);
        Target target = target(test);
        if (values.isEmpty() || target.columns.isEmpty() || values.size() > MAX_BLOOM_PROBES) {
            return true;
        }
        Optional<BloomFilters> filters = loaded.get(test.path());
        if (filters == null) {
            filters = Optional.ofNullable(BloomFilters.read(stripe, target.leaf(), target.type));
            loaded.put(test.path(), filters);
        }
        return filters.isEmpty() || filters.get().mayHoldAny(group, values);
    }

    private Summary summarize(Target target, Source source, long rows, boolean inUtc) throws IOException {
        ColumnStatistics leaf = target.columns.isEmpty() ? null : source.of(target.leaf());
        if (leaf == null) {
            return target.fixed;
        }
        boolean parentHasNull = false;
        for (int i = 0; i < target.columns.size() - 1 && leaf.getNumberOfValues() == 0; i++) {
            ColumnStatistics parent = source.of(target.columns.get(i));
            parentHasNull |= parent != null && parent.getHasNull();
        }
        return statistics.summarize(leaf, target.leaf(), target.type, rows, parentHasNull, inUtc);
    }

    private Target target(Condition.Test test) {
        return targets.computeIfAbsent(test.path(), this::resolve);
    }

    private Target resolve(List<Integer> path) {
        DataType leafType = Condition.typeAt(path, schema);
        List<FileColumn> columns = new ArrayList<>();
        FileColumn column = tail.root();
        DataType type = schema;
        for (int field : path) {
            if (column.kind() != OrcProto.Type.Kind.STRUCT) {
                return new Target(List.of(), leafType, Summary.UNKNOWN);
            }
            int match = FieldMatcher.match((StructType) type, (StructType) column.type())[field];
            if (match == FieldMatcher.MISSING) {
                return new Target(List.of(), leafType, Summary.ofConstant(null));
            }
            column = column.children().get(match);
            type = ((StructType) type).field(field).type();
            columns.add(column);
        }
        // Whatever cannot be read is kept, so that the reader says why.
        return new Target(column.isReadableAs(type) ? columns : List.of(), leafType, Summary.UNKNOWN);
    }
}
