package dev.sinter.engine.function.aggregate.state;

import static dev.sinter.ErrorCondition.INVALID_BITMAP_POSITION;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.GrowingState;
import dev.sinter.engine.runtime.Slice;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.LongConsumer;

/** One bucket of a bitmap, with the lowest position in the lowest bit of the first byte. */
public final class Bitmap extends GrowingState {
    public static final int BITS = 32_768;

    private final boolean intersects;
    private final byte[] bytes;

    /** Creates a bitmap that takes others in by AND, and so starts full, or else by OR. */
    public Bitmap(boolean intersects, LongConsumer reserve) {
        super(reserve);
        reserve.accept(BITS / Byte.SIZE);
        this.intersects = intersects;
        this.bytes = new byte[BITS / Byte.SIZE];
        clear();
    }

    public void add(long position) {
        if (position < 0 || position >= BITS) {
            throw new SinterException(
                    INVALID_BITMAP_POSITION,
                    "The position " + position + " is not from 0 to " + (BITS - 1)
                            + ". Compute it with bitmap_bit_position.");
        }
        bytes[(int) position / Byte.SIZE] |= (byte) (1 << (int) (position % Byte.SIZE));
    }

    /** Takes in another bitmap. A shorter one ends in zeros, and a longer one is cut. */
    public void add(Slice other) {
        int length = Math.min(other.length(), bytes.length);
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) (intersects ? bytes[i] & other.byteAt(i) : bytes[i] | other.byteAt(i));
        }
        if (intersects) {
            Arrays.fill(bytes, length, bytes.length, (byte) 0);
        }
    }

    public void merge(Bitmap later) {
        add(Slice.of(later.bytes));
    }

    public Slice toBinary(Slice result) {
        return result.set(bytes, 0, bytes.length);
    }

    @Override
    public void clear() {
        Arrays.fill(bytes, (byte) (intersects ? -1 : 0));
    }

    @Override
    public long serializedBytes() {
        return bytes.length;
    }

    @Override
    public void writeTo(ByteBuffer target) {
        target.put(bytes);
    }

    @Override
    public void readFrom(ByteBuffer source) {
        source.get(bytes);
    }
}
