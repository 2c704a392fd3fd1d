package dev.sinter.format.parquet.value;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.Words;
import dev.sinter.format.parquet.decode.ByteInput;
import dev.sinter.format.parquet.decode.LongDecoder;

/** Timestamps that are the nanoseconds of a day and then its Julian number, as microseconds from 1970. */
record Int96Decoder(ByteInput input) implements LongDecoder {
    private static final int WIDTH = Long.BYTES + Integer.BYTES;
    private static final long JULIAN_DAY_OF_1970 = 2_440_588;
    private static final long MICROS_PER_DAY = 86_400_000_000L;

    @Override
    public void read(long[] target, int offset, int count) throws DamageException {
        byte[] bytes = input.bytes();
        int position = input.take((long) count * WIDTH);
        for (int i = offset; i < offset + count; i++, position += WIDTH) {
            // Spark lets the latest timestamps wrap round as it writes them, so they must wrap back here.
            long days = Words.getInt(bytes, position + Long.BYTES) - JULIAN_DAY_OF_1970;
            target[i] = days * MICROS_PER_DAY + Words.getLong(bytes, position) / 1000;
        }
    }

    @Override
    public void skip(int count) throws DamageException {
        input.take((long) count * WIDTH);
    }
}
