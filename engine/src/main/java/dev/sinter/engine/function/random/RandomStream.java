package dev.sinter.engine.function.random;

import dev.sinter.engine.runtime.Slice;
import java.util.HexFormat;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** The random values of one call. It starts anew in each partition, from the seed plus the partition's index. */
public final class RandomStream {
    private static final String UUID_LAYOUT = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";

    private final long seed;
    private final IntSupplier partition;
    private final Slice text = new Slice();
    private int currentPartition;
    private @Nullable XorShift numbers;
    private @Nullable MersenneTwister bits;

    RandomStream(long seed, IntSupplier partition) {
        this.seed = seed;
        this.partition = partition;
    }

    public double rand() {
        return numbers().nextDouble();
    }

    public double randn() {
        return numbers().nextGaussian();
    }

    public Slice uuid() {
        if (entersPartition() || bits == null) {
            bits = new MersenneTwister(seed + currentPartition);
        }
        long versioned = (bits.nextLong() & ~0xF000L) | 0x4000L;
        long variant = (bits.nextLong() & (-1L >>> 2)) | Long.MIN_VALUE;
        byte[] bytes = text.allocate(UUID_LAYOUT.length());
        int digit = 0;
        for (int i = 0; i < UUID_LAYOUT.length(); i++) {
            if (UUID_LAYOUT.charAt(i) == '-') {
                bytes[i] = '-';
            } else {
                long word = digit < 16 ? versioned : variant;
                bytes[i] = (byte) HexFormat.of().toLowHexDigit((int) Long.rotateLeft(word, 4 * ++digit));
            }
        }
        return text;
    }

    private XorShift numbers() {
        if (entersPartition() || numbers == null) {
            numbers = new XorShift(seed + currentPartition);
        }
        return numbers;
    }

    private boolean entersPartition() {
        int previous = currentPartition;
        currentPartition = partition.getAsInt();
        return currentPartition != previous;
    }
}
