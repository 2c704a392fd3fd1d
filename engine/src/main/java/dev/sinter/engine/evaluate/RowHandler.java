package dev.sinter.engine.evaluate;

import dev.sinter.Row;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.spi.memory.ReusableRow;
import dev.sinter.spi.memory.RowBuffer;
import java.util.function.Consumer;

/** Where a transform's code writes its rows. Each goes to the caller's consumer as soon as it is whole. */
public final class RowHandler {
    /** The key under which generated code finds its handler. */
    public static final Environment.Key<RowHandler> KEY = new Environment.Key<>(RowHandler.class);

    private final RowBuffer buffer;
    private final ReusableRow row;
    private Consumer<? super Row> consumer = ignored -> {};
    private boolean inConsumer;

    RowHandler(RowBuffer buffer, ReusableRow row) {
        this.buffer = buffer;
        this.row = row;
    }

    public RowBuffer buffer() {
        return buffer;
    }

    @SuppressWarnings("ReferenceEquality") // Storing an unchanged reference would cost a GC barrier for each row.
    void start(Consumer<? super Row> next) {
        if (consumer != next) {
            consumer = next;
        }
        inConsumer = false;
        buffer.truncate(0);
    }

    public void endRow(int end) {
        row.pointTo(buffer.array(), 0, end);
        inConsumer = true;
        consumer.accept(row);
        inConsumer = false;
        buffer.truncate(0);
    }

    /** Returns whether it was the consumer that threw, if anything did. */
    boolean isInConsumer() {
        return inConsumer;
    }
}
