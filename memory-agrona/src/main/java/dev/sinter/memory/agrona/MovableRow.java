package dev.sinter.memory.agrona;

import dev.sinter.spi.memory.ReusableRow;
import dev.sinter.types.StructType;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/** A view that moves from row to row. */
final class MovableRow extends BorrowedRow implements ReusableRow {
    private byte @Nullable [] wrapped;

    MovableRow(StructType schema) {
        super(schema, new UnsafeBuffer(new byte[0]));
    }

    @Override
    public void pointTo(byte[] bytes, int offset, int length) {
        // The array seldom changes, and storing a reference costs a write barrier.
        if (bytes != wrapped) {
            wrap(bytes);
        }
        moveTo(offset, length);
    }

    @Override
    public void moveTo(int offset, int length) {
        start = offset;
        sizeInBytes = length;
    }

    private void wrap(byte[] bytes) {
        wrapped = bytes;
        memory.wrap(bytes);
    }
}
