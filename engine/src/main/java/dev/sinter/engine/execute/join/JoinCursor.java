package dev.sinter.engine.execute.join;

import dev.sinter.engine.runtime.Heartbeat;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.runtime.Slice;

/** Steps through the rows of a join's table that have one key, for generated code. It serves one thread. */
public final class JoinCursor {
    private final JoinTable table;
    private final byte[][] chunks;
    private final int keyAt;

    /** One probing row may meet every row of the table, so a check for each batch would not be prompt. */
    private final Heartbeat heartbeat;

    private final Slice row = new Slice();
    private final Slice held = new Slice();
    private final Slice storedKey = new Slice();
    private int next = Chunk.NONE;

    JoinCursor(JoinTable table, byte[][] chunks, int keyAt, Runnable check) {
        this.table = table;
        this.chunks = chunks;
        this.keyAt = keyAt;
        this.heartbeat = new Heartbeat(check);
    }

    /** Goes to before the first row with a key. */
    public void seek(long key) {
        next = table.first(key);
    }

    public void seek(Slice key) {
        next = table.first(key);
    }

    /** Goes to the next row with the key that was sought, and returns whether there is one. */
    public boolean advance(long key) {
        while (next != Chunk.NONE) {
            if (step().longAt(keyAt) == key) {
                return true;
            }
        }
        return false;
    }

    public boolean advance(Slice key) {
        while (next != Chunk.NONE) {
            if (Rows.part(step(), keyAt, 0, storedKey).sameBytes(key)) {
                return true;
            }
        }
        return false;
    }

    private Slice step() {
        heartbeat.spend(1);
        byte[] bytes = chunks[Chunk.numberOf(next)];
        int start = Chunk.startOf(next);
        next = Chunk.link(bytes, start);
        return Chunk.row(bytes, start, row);
    }

    /** Returns the slice that always holds the present row. */
    public Slice row() {
        return row;
    }

    /** Has {@link #held} give the present row, however far the cursor goes on. */
    public void hold() {
        held.set(row.bytes(), row.offset(), row.length());
    }

    public Slice held() {
        return held;
    }

    /** Notes that the present row has a partner. */
    public void mark() {
        Chunk.mark(row.bytes(), row.offset() - Chunk.HEADER);
    }

    public boolean isMarked() {
        return Chunk.isMarked(row.bytes(), row.offset() - Chunk.HEADER);
    }
}
