package dev.sinter.engine.runtime;

import java.nio.ByteBuffer;
import java.util.function.LongConsumer;

/** The state of an aggregate that grows with its group, and asks the memory budget before it does. */
abstract class GrowingState {
    /** Roughly what the object and its first small arrays take. */
    private static final int OVERHEAD = 96;

    final LongConsumer reserve;

    GrowingState(LongConsumer reserve) {
        this.reserve = reserve;
        reserve.accept(OVERHEAD);
    }

    /** Becomes empty, and keeps its memory. */
    abstract void clear();

    abstract long serializedBytes();

    abstract void writeTo(ByteBuffer target);

    /** Adds what {@link #writeTo} wrote. */
    abstract void readFrom(ByteBuffer source);

    static void put(Slice value, ByteBuffer target) {
        target.putInt(value.length()).put(value.bytes(), value.offset(), value.length());
    }

    static Slice take(ByteBuffer source, Slice result) {
        int length = source.getInt();
        result.set(source.array(), source.arrayOffset() + source.position(), length);
        source.position(source.position() + length);
        return result;
    }
}
