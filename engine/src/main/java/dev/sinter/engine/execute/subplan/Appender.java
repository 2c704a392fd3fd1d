package dev.sinter.engine.execute.subplan;

import dev.sinter.engine.execute.Batch;
import dev.sinter.engine.execute.Collector;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.StoredRows;
import dev.sinter.engine.execute.memory.RecordList;

/** Adds rows to a list. Drivers may share the list if they take turns. */
record Appender(RecordList records) implements Collector {
    @Override
    public void push(Batch batch) {
        StoredRows.add((Page) batch, records);
    }

    @Override
    public long revocableBytes() {
        return records.revocableBytes();
    }

    @Override
    public void spill() {
        records.spill();
    }
}
