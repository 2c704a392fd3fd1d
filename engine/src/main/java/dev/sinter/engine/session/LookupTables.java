package dev.sinter.engine.session;

import static dev.sinter.ErrorCondition.INCOMPATIBLE_TABLE_CHANGE_AFTER_ANALYSIS;
import static dev.sinter.ErrorCondition.MEMORY_BUDGET_EXCEEDED;

import dev.sinter.SinterException;
import dev.sinter.engine.evaluate.CompiledTransform;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.PageStream;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.runtime.LookupTable;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.session.cache.Compiled;
import dev.sinter.engine.session.cache.Dependencies;
import dev.sinter.engine.session.run.DeepStack;
import dev.sinter.engine.session.run.Runs;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.memory.RowLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/** The tables that a transform looks values up in. They are read anew when the catalog replaces one. Thread-safe. */
final class LookupTables implements Supplier<List<LookupTable>> {
    /** The tables, and how many changes the catalog had seen before they were read. */
    private record Loaded(long changes, Dependencies dependencies, List<LookupTable> tables) {}

    private final Session session;
    private final CompiledTransform transform;
    private final Dependencies compiledFor;
    private final ReentrantLock loading = new ReentrantLock();
    private volatile Loaded loaded;

    LookupTables(Session session, Compiled<CompiledTransform> compiled) {
        this.session = session;
        this.transform = compiled.code();
        this.compiledFor = compiled.dependencies().ofRelations();
        this.loaded = load(changes());
    }

    private long changes() {
        return session.engine().catalog().changes();
    }

    @Override
    public List<LookupTable> get() {
        if (loaded.changes != changes() && !session.engine().runs().isClosed()) {
            refresh();
        }
        return loaded.tables;
    }

    private void refresh() {
        loading.lock();
        try {
            long now = changes();
            if (loaded.changes != now) {
                StatementCatalog catalog = session.catalog(null);
                boolean holds = catalog.isUnchanged(loaded.dependencies) && !catalog.readsWarehouse();
                loaded = holds ? new Loaded(now, loaded.dependencies, loaded.tables) : load(now);
            }
        } finally {
            loading.unlock();
        }
    }

    private Loaded load(long changes) {
        StatementCatalog catalog = session.catalog(null);
        if (!catalog.canRun(compiledFor)) {
            throw new SinterException(
                    INCOMPATIBLE_TABLE_CHANGE_AFTER_ANALYSIS,
                    "A table or view that this transform reads was dropped, or defined anew in another way. Compile it again.");
        }
        long budget = session.engine().evaluationBounds().memoryBytes();
        long[] taken = {0};
        LongConsumer reserve = bytes -> {
            taken[0] += bytes;
            if (taken[0] > budget) {
                throw new SinterException(
                        MEMORY_BUDGET_EXCEEDED,
                        "The tables of this transform need more than the memory budget of " + budget
                                + " bytes. Use fewer rows or columns of them, or raise the budget.");
            }
        };
        List<LookupTable> tables = new ArrayList<>();
        for (RowSource rows : transform.lookups()) {
            tables.add(read(rows, catalog.tables().opened(), new LookupTable.Builder(reserve)));
        }
        return new Loaded(changes, catalog.dependencies(), List.copyOf(tables));
    }

    private LookupTable read(RowSource rows, Map<String, Table> opened, LookupTable.Builder table) {
        Runs runs = session.engine().runs();
        Run run = runs.start(opened, session.parameters());
        try {
            return DeepStack.call(true, () -> {
                run.attend(() -> {
                    PageStream pages = new PageStream(run, rows, run.threads());
                    for (Page page = pages.next(); page != null; page = pages.next()) {
                        add(page, table);
                    }
                });
                return table.build();
            });
        } finally {
            runs.end(run);
        }
    }

    private static void add(Page page, LookupTable.Builder table) {
        Slice both = new Slice();
        Slice key = new Slice();
        Slice row = new Slice();
        for (int i = 0; i < page.size(); i++) {
            page.row(i, both);
            table.add(
                    Rows.part(both, RowLayout.slotOffset(2, 0), 0, key),
                    Rows.part(both, RowLayout.slotOffset(2, 1), 0, row));
        }
    }
}
