package dev.sinter.engine.execute;

import dev.sinter.engine.runtime.KeySet;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.runtime.SubqueryErrors;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.function.LongConsumer;

/** Computes the results of subqueries and common tables, which a run keeps to its end. */
public final class Subplans {

    private Subplans() {}

    /** Returns the only row, or no bytes if there is none. A second is an error at {@code position}. */
    public static Slice onlyRow(Run run, RowSource rows, int position, LongConsumer reserve) {
        Slice only = new Slice();
        try (PageStream pages = new LimitedRows(rows, 0, 2).open(run)) {
            for (Page page = pages.next(); page != null; page = pages.next()) {
                if (page.size() > 1 || only.length() > 0) {
                    throw SubqueryErrors.tooManyRows().at(position);
                }
                reserve.accept(page.length(0));
                only.copyFrom(page.row(0, new Slice()));
            }
        }
        return only;
    }

    /** Returns the distinct values of rows whose one column is itself a row of these types. */
    public static KeySet keys(Run run, RowSource rows, List<DataType> types, LongConsumer reserve) {
        KeySet keys = new KeySet(types, reserve, run::check);
        Slice row = new Slice();
        rows.forEachPage(run, () -> page -> {
            synchronized (keys) {
                for (int i = 0; i < page.size(); i++) {
                    keys.add(Rows.part(page.row(i, row), RowLayout.slotOffset(1, 0), 0, row));
                }
            }
        });
        return keys;
    }

    /** Returns a source that gives the same rows, in the same order, any number of times. */
    public static RowSource allRows(Run run, RowSource rows, MemoryBudget.Account account) {
        KeptPages kept = new KeptPages(account);
        try (PageStream pages = rows.open(run)) {
            for (Page page = pages.next(); page != null; page = pages.next()) {

                kept.add(page);
            }
        }
        return kept;
    }
}
