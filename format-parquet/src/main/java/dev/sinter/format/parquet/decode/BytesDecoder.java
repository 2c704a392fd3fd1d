package dev.sinter.format.parquet.decode;

import dev.sinter.files.io.DamageException;

/** Decodes the byte strings of a page. Where they lie whole in the page, they are left there. */
public interface BytesDecoder {
    void read(Slices target, int offset, int count) throws DamageException;

    void skip(int count) throws DamageException;

    /** Decodes PLAIN strings, each of which follows its length. */
    static BytesDecoder plain(ByteInput input) {
        return new PlainBytes(input);
    }

    /** Decodes PLAIN strings that all have one length. */
    static BytesDecoder fixed(ByteInput input, int length) {
        return new FixedBytes(input, length);
    }

    static BytesDecoder deltaLengths(ByteInput input) throws DamageException {
        return new DeltaLengthBytes(DeltaDecoder.ofLengths(input), input);
    }
}
