package dev.sinter.engine.evaluate;

import dev.sinter.Row;
import dev.sinter.engine.runtime.Allowance;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Footprint;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.memory.ReusableRow;
import dev.sinter.spi.memory.RowBuffer;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where a transform's code writes its rows. Each goes to the caller's consumer as soon as it is whole. */
public final class RowHandler {
    /** The key under which generated code finds its handler. */
    public static final Environment.Key<RowHandler> KEY = new Environment.Key<>(RowHandler.class);

    private final RowBuffer buffer;
    private final ReusableRow row;
    private @Nullable Consumer<? super Row> consumer;
    private @Nullable Allowance allowance;
    private boolean inConsumer;
    private int end;

    RowHandler(RowBuffer buffer, ReusableRow row) {
        this.buffer = buffer;
        this.row = row;
    }

    public RowBuffer buffer() {
        return buffer;
    }

    /** Starts a call. If its consumer keeps the rows, they count against an allowance. */
    void start(Consumer<? super Row> next, @Nullable Allowance forKeptRows) {
        consumer = next;
        allowance = forKeptRows;
        buffer.truncate(0);
    }

    /** Lets go of the consumer, and so of the rows that it kept. */
    void finish() {
        consumer = null;
        inConsumer = false;
    }

    /** Appends the bytes of the row that the consumer is being given. */
    void appendRow(Slice target) {
        target.append(buffer.array(), 0, end);
    }

    public void endRow(int end) {
        this.end = end;
        if (allowance != null) {
            allowance.reserveResult(2L * Footprint.OBJECT_BYTES + end);
        }
        row.pointTo(buffer.array(), 0, end);
        inConsumer = true;
        Objects.requireNonNull(consumer).accept(row);
        inConsumer = false;
        buffer.truncate(0);
    }

    /** Returns whether it was the consumer that threw, if anything did. */
    boolean isInConsumer() {
        return inConsumer;
    }
}
