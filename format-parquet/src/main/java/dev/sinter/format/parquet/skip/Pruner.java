package dev.sinter.format.parquet.skip;

import dev.sinter.files.columnar.RowRange;
import dev.sinter.files.format.FileScan;
import dev.sinter.files.schema.VectorValues;
import dev.sinter.files.schema.Widening;
import dev.sinter.files.skip.Condition;
import dev.sinter.files.skip.Summary;
import dev.sinter.format.parquet.file.Footer;
import dev.sinter.format.parquet.file.OpenFile;
import dev.sinter.format.parquet.page.Chunk;
import dev.sinter.format.parquet.page.Page;
import dev.sinter.format.parquet.page.PageReader;
import dev.sinter.format.parquet.shaded.parquet.format.RowGroup;
import dev.sinter.format.parquet.value.Values;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Decides which rows of one file may meet a condition. It serves one thread. */
public final class Pruner {

    /** With more values, such as a join's keys, a dictionary nearly always has one, and would be read in vain. */
    private static final int MAX_DICTIONARY_PROBES = 128;

    private final Footer footer;
    private final StructType schema;
    private final Condition condition;
    private final Map<List<Integer>, Target> targets = new HashMap<>();

    public Pruner(Footer footer, FileScan scan) {
        this.footer = footer;
        this.schema = scan.schema();
        this.condition = scan.condition();
    }

    /** Returns whether a row group may hold a row, by the footer alone. */
    public boolean keeps(RowGroup group) throws IOException {
        return condition.mayHold(test -> summary(test, group).mayPass(test));
    }

    /** Returns, in order, those of some rows that dictionaries, bloom filters and column indexes do not rule out. */
    public List<RowRange> rowsToRead(OpenFile file, RowGroup group, RowRange rows) throws IOException {
        // By identity, as a test may have thousands of values to hash.
        IdentityHashMap<Condition.Test, Boolean> verdicts = new IdentityHashMap<>();
        Condition.Evidence wholeGroup = test -> {
            if (!verdicts.containsKey(test)) {
                verdicts.put(test, mayPass(test, file, group));
            }
            return Objects.requireNonNull(verdicts.get(test));
        };
        Map<List<Integer>, Optional<PageSummaries>> indexes = new HashMap<>();
        List<RowRange> kept = new ArrayList<>();
        if (!condition.mayHold(wholeGroup)) {
            return kept;
        }
        // A verdict holds until the first of the pages that it rests on ends.
        long[] end = new long[1];
        for (long start = rows.start(); start < rows.end(); start = end[0]) {
            long row = start;
            end[0] = rows.end();
            boolean keeps = condition.mayHold(test -> {
                if (!wholeGroup.mayPass(test)) {
                    return false;
                }
                Optional<PageSummaries> pages = index(test, file, group, indexes);
                boolean passes = pages.isEmpty() || pages.get().at(row).mayPass(test);
                pages.ifPresent(index -> end[0] = Math.min(end[0], index.end()));
                return passes;
            });
            if (keeps) {
                boolean adjoins = !kept.isEmpty() && kept.get(kept.size() - 1).end() == start;
                kept.add(new RowRange(adjoins ? kept.remove(kept.size() - 1).start() : start, end[0]));
            }
        }
        return kept;
    }

    private Optional<PageSummaries> index(
            Condition.Test test, OpenFile file, RowGroup group, Map<List<Integer>, Optional<PageSummaries>> loaded)
            throws IOException {
        Optional<PageSummaries> pages = loaded.get(test.path());
        if (pages == null) {
            // Most tests for a value are on columns that have no null, and no page would fail them.
            if (!(target(test) instanceof Target.Stored stored)
                    || (test instanceof Condition.Null && !summary(test, group).mayBeNull())) {
                return Optional.empty();
            }
            pages = PageSummaries.read(Chunk.of(file, group, stored.leaf()), stored.statistics());
            loaded.put(test.path(), pages);
        }
        return pages;
    }

    private boolean mayPass(Condition.Test test, OpenFile file, RowGroup group) throws IOException {
        Summary summary = summary(test, group);
        if (!summary.mayPass(test)) {
            return false;
        }
        List<Object> values = summary.probesFor(test);
        if (values.isEmpty()
                || !(target(test) instanceof Target.Stored stored)
                || Widening.changesValues(stored.leaf().type(), stored.type())) {
            return true;
        }
        Chunk chunk = Chunk.of(file, group, stored.leaf());
        if (chunk.unsupportedFeature() != null) {
            return true;
        }
        return chunk.hasOnlyIds()
                ? values.size() > MAX_DICTIONARY_PROBES || dictionaryHasAny(chunk, values)
                : BloomFilter.mayHoldAny(chunk, values);
    }

    private static boolean dictionaryHasAny(Chunk chunk, List<Object> values) throws IOException {
        Page page = new PageReader(chunk, true).dictionary();
        if (page == null) {
            return true;
        }
        Values entries = Values.ofPlain(chunk.leaf(), page.values(), page.entries());
        boolean found = IntStream.range(0, page.entries())
                .anyMatch(entry -> Collections.binarySearch(values, entries.get(entry), VectorValues::compare) >= 0);
        chunk.file().buffers().give(page.buffer());
        return found;
    }

    private Summary summary(Condition.Test test, RowGroup group) {
        Target target = target(test);
        return target instanceof Target.Stored stored
                ? stored.statistics().ofChunk(group)
                : ((Target.Fixed) target).summary();
    }

    private Target target(Condition.Test test) {
        return targets.computeIfAbsent(test.path(), path -> Target.of(footer, schema, path));
    }
}
