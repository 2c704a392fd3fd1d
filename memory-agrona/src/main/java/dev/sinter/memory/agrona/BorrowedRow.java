package dev.sinter.memory.agrona;

import dev.sinter.types.StructType;
import org.agrona.DirectBuffer;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/** A row over bytes that their owner may overwrite. The values that it hands out are copies, and so stay valid. */
class BorrowedRow extends UnsafeRow {
    BorrowedRow(StructType schema, DirectBuffer memory) {
        super(schema, memory, 0, memory.capacity());
    }

    @Override
    public final @Nullable Object get(int index) {
        Object value = child(index);
        if (!(value instanceof Nested)) {
            return value;
        }
        int slot = slot(index);
        byte[] part = Slots.copy(memory, start + Slots.offset(memory, slot), Slots.size(memory, slot));
        return Slots.readVariable(typeOf(index), new UnsafeBuffer(part), 0, part.length);
    }
}
