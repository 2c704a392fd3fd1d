package dev.sinter.engine.execute.join;

import dev.sinter.engine.execute.Batch;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.Stage;
import dev.sinter.engine.execute.memory.RecordPage;
import dev.sinter.engine.runtime.Brief;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Heartbeat;
import dev.sinter.engine.runtime.Slice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A page of a join's probe side, from each row of which generated code steps through the build side's rows that have a
 * fitting key. It is also the stage that looks those up.
 */
public final class JoinCursor implements Batch, Stage, Brief {
    private final byte[][] memory;
    private final JoinIndex.Search search;
    private final JoinIndex.@Nullable Partners partners;
    private final Marks marks;
    private final Meter meter;
    private final boolean isLeftover;

    /** One probe row may meet every row of the table, so a check for each batch would not be prompt. */
    private final Heartbeat heartbeat;

    private final Slice row = new Slice();
    private final Slice held = new Slice();
    private Page probe = Page.of(List.of());
    private boolean pending;
    private int[] heads = {};
    private int next;
    private int page;

    JoinCursor(byte[][] memory, JoinIndex.Search search, Marks marks, Meter meter, Cancellation cancellation) {
        this.memory = memory;
        this.search = search;
        this.partners = search.partners();
        this.marks = marks;
        this.meter = meter;
        this.isLeftover = search instanceof Leftovers;
        this.heartbeat = new Heartbeat(cancellation::check);
    }

    @Override
    public void push(Batch batch) {
        probe = (Page) batch;
        pending = true;
        if (heads.length < probe.size()) {
            heads = new int[2 * probe.size()];
        }
        meter.time(() -> search.findChains(probe, heads));
    }

    @Override
    public @Nullable Batch pull() {
        boolean given = !pending;
        pending = false;
        return given ? null : this;
    }

    @Override
    public int size() {
        return probe.size();
    }

    /** Returns whether the probing is over, and the one probe row only stands for nulls beside the rows that are left. */
    public boolean isLeftover() {
        return isLeftover;
    }

    /** Goes to before the first partner of a probe row, and returns that row. */
    public Slice seek(int index, Slice result) {
        next = heads[index];
        if (partners != null) {
            partners.seek(probe.bytes(), probe.start(index));
        }
        return probe.row(index, result);
    }

    /** Goes to the next partner, and returns whether there is one. */
    public boolean advance() {
        if (next == JoinTable.NONE) {
            return partners != null && partners.advance(this);
        }
        int number = JoinTable.pageOf(next);
        int at = JoinTable.placeOf(next);
        moveTo(number, memory[number], at);
        next = RecordPage.tag(memory[number], at);
        return true;
    }

    void moveTo(int number, byte[] bytes, int at) {
        heartbeat.spend(1);
        page = number;
        row.set(bytes, at, RecordPage.length(bytes, at));
    }

    /** Returns the slice that always holds the present partner. */
    public Slice row() {
        return row;
    }

    /** Has {@link #held} give the present partner, however far the cursor goes on. */
    public void hold() {
        if (partners == null) {
            held.set(row.bytes(), row.offset(), row.length());
        } else {
            held.copyFrom(row);
        }
    }

    public Slice held() {
        return held;
    }

    /** Notes that the present row of the build side has a partner. */
    public void mark() {
        marks.mark(page, row.offset());
    }

    public boolean isMarked() {
        return marks.isMarked(page, row.offset());
    }
}
