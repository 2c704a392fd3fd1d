package dev.sinter.functions.sketches;

import dev.sinter.functions.sketches.shaded.common.ArrayOfItemsSerDe;
import dev.sinter.functions.sketches.shaded.memory.Memory;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Writes the unscaled value of a wide decimal as Spark does: its length in a little-endian int, then its big-endian bytes. */
final class BigIntegerSerDe extends ArrayOfItemsSerDe<BigInteger> {
    @Override
    public byte[] serializeToByteArray(BigInteger item) {
        return serializeToByteArray(new BigInteger[] {item});
    }

    @Override
    public byte[] serializeToByteArray(BigInteger[] items) {
        ByteBuffer target = ByteBuffer.allocate(sizeOf(items)).order(ByteOrder.LITTLE_ENDIAN);
        for (BigInteger item : items) {
            byte[] bytes = item.toByteArray();
            target.putInt(bytes.length).put(bytes);
        }
        return target.array();
    }

    @Override
    public BigInteger[] deserializeFromMemory(Memory memory, long offset, int count) {
        List<BigInteger> items = new ArrayList<>();
        for (long at = offset; items.size() < count; ) {
            int length = memory.getInt(at);
            Objects.checkFromIndexSize(at + Integer.BYTES, length, memory.getCapacity());
            byte[] bytes = new byte[length];
            memory.getByteArray(at + Integer.BYTES, bytes, 0, length);
            items.add(new BigInteger(bytes));
            at += Integer.BYTES + (long) length;
        }
        return items.toArray(BigInteger[]::new);
    }

    @Override
    public int sizeOf(BigInteger item) {
        return Integer.BYTES + item.bitLength() / Byte.SIZE + 1;
    }

    @Override
    public int sizeOf(Memory memory, long offset, int count) {
        return sizeOf(deserializeFromMemory(memory, offset, count));
    }

    @Override
    public String toString(BigInteger item) {
        return item.toString();
    }

    @Override
    public Class<BigInteger> getClassOfT() {
        return BigInteger.class;
    }
}
