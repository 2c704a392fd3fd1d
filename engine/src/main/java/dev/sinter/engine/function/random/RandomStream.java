package dev.sinter.engine.function.random;

import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.Slice;
import java.util.HexFormat;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** The random values of one call. It starts anew in each partition, from the seed plus the partition's index. */
public final class RandomStream {
    private static final String UUID_LAYOUT = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";

    private static final String CHARACTERS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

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

    public Slice randstr(int length) {
        XorShift source = numbers();
        byte[] bytes = text.allocate(length);
        for (int i = 0; i < length; i++) {
            // Spark takes a remainder, and not nextInt of a bound.
            int drawn = source.nextInt();
            bytes[i] = (byte) CHARACTERS.charAt(Math.abs(drawn % CHARACTERS.length()));
        }
        return text;
    }

    /** Fills a list with the positions up to a length, in a random order. */
    public void shuffle(int length, IntList positions) {
        MersenneTwister source = bits();
        positions.clear();
        for (int i = 0; i < length; i++) {
            int place = source.nextInt(i + 1);
            positions.add(place == i ? i : positions.get(place));
            positions.set(place, i);
        }
    }

    public Slice uuid() {
        MersenneTwister source = bits();
        long versioned = (source.nextLong() & ~0xF000L) | 0x4000L;
        long variant = (source.nextLong() & (-1L >>> 2)) | Long.MIN_VALUE;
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

    private MersenneTwister bits() {
        if (entersPartition() || bits == null) {
            bits = new MersenneTwister(seed + currentPartition);
        }
        return bits;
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
