package dev.sinter.engine.function.random;

import dev.sinter.engine.function.hash.Murmur3;
import java.util.Random;

/** Marsaglia's xorshift generator, seeded as Spark seeds it. {@link Random} makes doubles of its bits. */
final class XorShift extends Random {
    private static final long serialVersionUID = 1;
    private static final int HASH_SEED = 0x3C074A61;

    private long state;

    XorShift(long seed) {
        super(0);
        long bigEndian = Long.reverseBytes(seed);
        int low = Murmur3.of(bigEndian, HASH_SEED);
        state = (long) Murmur3.of(bigEndian, low) << Integer.SIZE | Integer.toUnsignedLong(low);
    }

    @Override
    protected int next(int bits) {
        state ^= state << 21;
        state ^= state >>> 35;
        state ^= state << 4;
        return (int) (state & ((1L << bits) - 1));
    }
}
