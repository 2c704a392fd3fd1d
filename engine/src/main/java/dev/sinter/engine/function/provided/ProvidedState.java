package dev.sinter.engine.function.provided;

import dev.sinter.Row;
import dev.sinter.engine.runtime.GrowingState;
import dev.sinter.spi.function.AggregateFunction;
import dev.sinter.spi.function.AggregateState;
import java.nio.ByteBuffer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A provider's state of one group, under the memory budget. It is held as an object, as bytes, or as both, so a state
 * that only passes through a partition is never deserialized. With neither, it has no rows.
 */
public final class ProvidedState extends GrowingState {
    private final String name;
    private final AggregateFunction function;
    private @Nullable AggregateState object;
    private byte @Nullable [] bytes;
    private long reserved;

    ProvidedState(String name, AggregateFunction function, LongConsumer reserve) {
        super(reserve);
        this.name = name;
        this.function = function;
    }

    void add(Row arguments) {
        try {
            object().add(arguments);
        } catch (RuntimeException thrown) {
            throw Guarded.failure(name, thrown);
        }
        changed();
    }

    public void merge(ProvidedState later) {
        byte[] other = later.bytes();
        if (other == null) {
            return;
        }
        if (object == null && bytes == null) {
            bytes = other;
            account();
            return;
        }
        try {
            object().merge(other);
        } catch (RuntimeException thrown) {
            throw Guarded.failure(name, thrown);
        }
        changed();
    }

    /** Groups are read one after another, so an object that is made only for this is let go, and needs no budget. */
    @Nullable
    Object result() {
        return Guarded.<@Nullable Object>get(name, () -> (object != null ? object : deserialize()).result());
    }

    private AggregateState object() {
        if (object == null) {
            object = deserialize();
        }
        return object;
    }

    private AggregateState deserialize() {
        AggregateState state = function.newState();
        if (bytes != null) {
            state.merge(bytes);
        }
        return state;
    }

    private byte @Nullable [] bytes() {
        if (bytes == null && object != null) {
            bytes = Guarded.get(name, object::serialize);
        }
        return bytes;
    }

    private void changed() {
        bytes = null;
        account();
    }

    private void account() {
        long size = object != null ? object.memoryBytes() : bytes != null ? bytes.length : 0;
        if (size != reserved) {
            reserve.accept(size - reserved);
            reserved = size;
        }
    }

    @Override
    public void clear() {
        object = null;
        changed();
    }

    /** A mark tells a state that serializes to no bytes from one of no rows. */
    @Override
    public long serializedBytes() {
        byte[] own = bytes();
        return own == null ? 0 : 1L + own.length;
    }

    @Override
    public void writeTo(ByteBuffer target) {
        byte[] own = bytes();
        if (own != null) {
            target.put((byte) 1).put(own);
        }
    }

    @Override
    public void readFrom(ByteBuffer source) {
        bytes = new byte[source.remaining() - 1];
        source.position(source.position() + 1).get(bytes);
        account();
    }
}
