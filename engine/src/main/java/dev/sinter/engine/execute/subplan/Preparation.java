package dev.sinter.engine.execute.subplan;

import dev.sinter.engine.execute.Agenda;
import dev.sinter.engine.execute.LimitedRows;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.StoredRows;
import dev.sinter.engine.execute.memory.Account;
import dev.sinter.engine.execute.memory.RecordList;
import dev.sinter.engine.execute.memory.RecordPage;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.KeySet;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.runtime.SubqueryErrors;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import java.util.List;

/** Work that puts its result into the run, where it stays for as long as its account is open. */
public interface Preparation {
    Meter.Key operator();

    void prepare(Agenda agenda, Account account);

    /** The only row of a subquery, or no bytes if it has none. A second is an error at {@code position}. */
    record OnlyRow(Environment.Key<Slice> key, RowSource rows, int position, Meter.Key operator)
            implements Preparation {
        @Override
        public void prepare(Agenda agenda, Account account) {
            Slice only = new Slice();
            agenda.run().put(key, only);
            agenda.produce(new LimitedRows(rows, 0, 2), agenda.newSink(sink -> batch -> {
                Page page = (Page) batch;
                if (page.size() > 1 || only.length() > 0) {
                    throw SubqueryErrors.tooManyRows().at(position);
                }
                account.accept(page.length(0));
                only.copyFrom(page.row(0, new Slice()));
            }));
        }
    }

    /** The distinct values of rows whose one column is itself a row of these types. */
    record Keys(Environment.Key<KeySet> key, RowSource rows, List<DataType> types, Meter.Key operator)
            implements Preparation {
        @Override
        public void prepare(Agenda agenda, Account account) {
            KeySet keys = new KeySet(types, account, agenda::check);
            Slice row = new Slice();
            agenda.run().put(key, keys);
            agenda.produce(rows, agenda.newSink(sink -> batch -> {
                Page page = (Page) batch;
                synchronized (keys) {
                    for (int i = 0; i < page.size(); i++) {
                        keys.add(Rows.part(page.row(i, row), RowLayout.slotOffset(1, 0), 0, row));
                    }
                }
            }));
        }
    }

    /** The rows of a common table, in their order. */
    record CommonTable(Environment.Key<RowSource> key, RowSource rows, Meter.Key operator) implements Preparation {
        @Override
        public void prepare(Agenda agenda, Account account) {
            RecordList records = new RecordList(account);
            RowSource inOrder = (same, sink) -> same.produce(rows, sink.inOrder());
            agenda.collect(inOrder, sink -> new Appender(records), appenders -> {
                RecordPage.pinOrSpill(records.pages(), account);
                agenda.run().put(key, new StoredRows(records.pages()));
            });
        }
    }
}
