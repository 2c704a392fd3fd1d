package dev.sinter.engine.runtime;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.LongConsumer;

/** A state that has been read back from a partition, before its aggregate has said of which class it is. */
final class SerializedState extends GrowingState {
    private final Slice bytes = new Slice();

    SerializedState(LongConsumer reserve) {
        super(reserve);
    }

    /** Moves the contents, if there are any, into a new state. */
    void moveTo(GrowingState state) {
        if (bytes.length() > 0) {
            state.readFrom(ByteBuffer.wrap(bytes.bytes(), 0, bytes.length()).order(ByteOrder.LITTLE_ENDIAN));
        }
        reserve.accept(-bytes.length());
    }

    @Override
    public void clear() {
        reserve.accept(-bytes.length());
        bytes.clear();
    }

    @Override
    public long serializedBytes() {
        return bytes.length();
    }

    @Override
    public void writeTo(ByteBuffer target) {
        target.put(bytes.bytes(), 0, bytes.length());
    }

    @Override
    public void readFrom(ByteBuffer source) {
        int length = source.remaining();
        reserve.accept(length);
        source.get(bytes.allocate(length), 0, length);
    }
}
