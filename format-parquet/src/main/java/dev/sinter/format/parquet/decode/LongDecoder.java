package dev.sinter.format.parquet.decode;

import dev.sinter.files.io.DamageException;

/** Decodes the booleans or the integers of a page. */
public interface LongDecoder {
    void read(long[] target, int offset, int count) throws DamageException;

    void skip(int count) throws DamageException;

    /** Decodes PLAIN integers of 4 or 8 bytes. */
    static LongDecoder plain(ByteInput input, int width) {
        return new PlainIntegers(input, width);
    }

    static LongDecoder plainBooleans(ByteInput input) {
        return new PlainBooleans(input);
    }

    static LongDecoder runLengthBooleans(ByteInput input) throws DamageException {
        return new RunLengthBooleans(new HybridDecoder(input.remaining() == 0 ? input : input.sliceWithLength(), 1));
    }
}
