package dev.sinter.engine.runtime;

import static dev.sinter.ErrorCondition.MEMORY_BUDGET_EXCEEDED;

import dev.sinter.SinterException;
import dev.sinter.spi.memory.RowLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Writes a group's states as whole words of bytes, and reads them back: the longs, and then each object after its kind. */
public final class StateBytes {
    private static final int MAX_BYTES = Integer.MAX_VALUE / 2;

    private static final byte ABSENT = 0;
    private static final byte SLICE = 1;
    private static final byte LIST = 2;
    private static final byte SET = 3;
    private static final byte DISTRIBUTION = 4;

    /** A state that a factory made. Its length comes first. */
    private static final byte CUSTOM = 5;

    private StateBytes() {}

    public static int sizeOf(GroupStates states, int group) {
        long bytes = (long) states.wordsEach() * Long.BYTES + states.objectsEach();
        for (int i = 0; i < states.objectsEach(); i++) {
            Object object = states.object(group * states.objectsEach() + i);
            if (object instanceof GrowingState growing) {
                bytes += growing.serializedBytes() + (kindOf(growing) == CUSTOM ? Integer.BYTES : 0);
            } else if (object instanceof Slice slice) {
                bytes += Integer.BYTES + slice.length();
            }
        }
        if (bytes > MAX_BYTES) {
            throw new SinterException(
                    MEMORY_BUDGET_EXCEEDED, "The aggregates of one group take more than 1 GB. Use smaller groups.");
        }
        return (int) RowLayout.padded(bytes);
    }

    public static void write(GroupStates states, int group, byte[] target, int at) {
        long[] words = states.words();
        int count = states.wordsEach();
        for (int i = 0; i < count; i++) {
            Rows.putLong(target, at + i * Long.BYTES, words[group * count + i]);
        }
        if (states.objectsEach() > 0) {
            writeObjects(states, group, view(target, at + count * Long.BYTES));
        }
    }

    private static void writeObjects(GroupStates states, int group, ByteBuffer target) {
        for (int i = 0; i < states.objectsEach(); i++) {
            Object object = states.object(group * states.objectsEach() + i);
            if (object instanceof GrowingState growing) {
                byte kind = kindOf(growing);
                target.put(kind);
                if (kind == CUSTOM) {
                    target.putInt((int) growing.serializedBytes());
                }
                growing.writeTo(target);
            } else if (object instanceof Slice slice) {
                GrowingState.put(slice, target.put(SLICE));
            } else {
                target.put(ABSENT);
            }
        }
    }

    /** Fills a group that is empty. */
    public static void read(GroupStates states, int group, byte[] source, int at) {
        long[] words = states.words();
        int count = states.wordsEach();
        for (int i = 0; i < count; i++) {
            words[group * count + i] = Rows.longAt(source, at + i * Long.BYTES);
        }
        if (states.objectsEach() > 0) {
            readObjects(states, group, view(source, at + count * Long.BYTES));
        }
    }

    private static void readObjects(GroupStates states, int group, ByteBuffer source) {
        for (int i = 0; i < states.objectsEach(); i++) {
            int index = group * states.objectsEach() + i;
            byte kind = source.get();
            switch (kind) {
                case ABSENT -> {}
                case SLICE -> states.keep(index, GrowingState.take(source, new Slice()));
                case LIST -> states.list(index).readFrom(source);
                case SET -> states.set(index).readFrom(source);
                case DISTRIBUTION -> states.distribution(index).readFrom(source);
                case CUSTOM -> readCustom(states.toRead(index), source);
                default -> throw new IllegalStateException("no state is of kind " + kind);
            }
        }
    }

    private static void readCustom(GrowingState state, ByteBuffer source) {
        int length = source.getInt();
        if (length > 0) {
            state.readFrom(source.slice(source.position(), length).order(ByteOrder.LITTLE_ENDIAN));
        }
        source.position(source.position() + length);
    }

    private static byte kindOf(GrowingState state) {
        if (state instanceof ValueList) {
            return LIST;
        }
        return state instanceof ValueSet ? SET : state instanceof Distribution ? DISTRIBUTION : CUSTOM;
    }

    private static ByteBuffer view(byte[] bytes, int at) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).position(at);
    }
}
