package dev.sinter.engine.runtime;

import java.nio.ByteBuffer;
import java.util.function.LongConsumer;

/** The state of an aggregate that grows with its group, and asks the memory budget before it does. */
public abstract class GrowingState {
    /** Roughly what the object and its first small arrays take. */
    private static final int OVERHEAD = 96;

    /** Makes the empty states of one aggregate. */
    public interface Factory {
        /** Returns a state that tells {@code reserve} of the bytes that it is about to take. */
        GrowingState newState(LongConsumer reserve);
    }

    protected final LongConsumer reserve;

    protected GrowingState(LongConsumer reserve) {
        this.reserve = reserve;
        reserve.accept(OVERHEAD);
    }

    /** Becomes empty, and keeps its memory. */
    public abstract void clear();

    public abstract long serializedBytes();

    /** Writes exactly {@link #serializedBytes} bytes. */
    public abstract void writeTo(ByteBuffer target);

    /** Fills this state, which is empty, with what {@link #writeTo} wrote. */
    public abstract void readFrom(ByteBuffer source);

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
