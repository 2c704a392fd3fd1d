package dev.sinter.engine.execute.join;

import dev.sinter.engine.execute.Tasks;
import dev.sinter.engine.execute.memory.RecordCursor;
import dev.sinter.engine.execute.memory.RecordPage;
import dev.sinter.engine.runtime.Heartbeat;
import java.util.List;
import java.util.Optional;

/**
 * Rows of a build side that neither fit in memory nor can be divided, as their keys have one hash. Each probe row with
 * that hash reads through them, as it would have to in memory too.
 */
record SpilledRows(List<RecordPage> pages, KeyField key, int hash) implements JoinIndex {
    /** Returns the rows of some pages, unless they have several hashes. */
    static Optional<SpilledRows> ifIndivisible(List<RecordPage> pages, KeyField key, Tasks tasks) {
        try (RecordCursor rows = new RecordCursor(pages)) {
            Heartbeat heartbeat = new Heartbeat(tasks::check);
            int hash = rows.next() ? key.hash(rows.page(), rows.at()) : 0;
            while (rows.next()) {
                heartbeat.spend(1);
                if (key.hash(rows.page(), rows.at()) != hash) {
                    return Optional.empty();
                }
            }
            return Optional.of(new SpilledRows(pages, key, hash));
        }
    }

    @Override
    public Search newSearch(KeyField probe) {
        RecordCursor rows = new RecordCursor(pages);
        return new Partners() {
            private byte[] page = {};
            private int row;
            private boolean mayHavePartners;

            @Override
            public void seek(byte[] probePage, int probeRow) {
                page = probePage;
                row = probeRow;
                mayHavePartners = !probe.isNull(page, row) && probe.hash(page, row) == hash;
                if (mayHavePartners) {
                    rows.rewind();
                }
            }

            @Override
            public boolean advance(JoinCursor cursor) {
                while (mayHavePartners && rows.next()) {
                    cursor.moveTo(rows.pageNumber(), rows.page(), rows.at());
                    if (key.matches(rows.page(), rows.at(), probe, page, row)) {
                        return true;
                    }
                }
                return false;
            }
        };
    }
}
