package dev.sinter.format.parquet.decode;

import dev.sinter.files.io.DamageException;

/** Booleans in the hybrid encoding, as version 2 pages have them. */
final class RunLengthBooleans implements LongDecoder {
    private final HybridDecoder runs;
    private int[] bits = {};

    RunLengthBooleans(HybridDecoder runs) {
        this.runs = runs;
    }

    @Override
    public void read(long[] target, int offset, int count) throws DamageException {
        if (bits.length < count) {
            bits = new int[count + count / 8];
        }
        runs.read(bits, 0, count);
        for (int i = 0; i < count; i++) {
            target[offset + i] = bits[i];
        }
    }

    @Override
    public void skip(int count) throws DamageException {
        runs.skip(count);
    }
}
