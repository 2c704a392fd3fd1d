package dev.sinter.format.parquet.decode;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.Words;

/** Byte strings that each follow their length. */
record PlainBytes(ByteInput input) implements BytesDecoder {
    @Override
    public void read(Slices target, int offset, int count) throws DamageException {
        byte[] bytes = input.bytes();
        int[] starts = target.starts();
        int[] lengths = target.lengths();
        int position = input.position();
        // A negative length or position shows in the sign, and one check at the end serves all values.
        int signs = 0;
        for (int i = offset; i < offset + count; i++) {
            int length = Words.getInt(bytes, position);
            starts[i] = position + Integer.BYTES;
            lengths[i] = length;
            position += Integer.BYTES + length;
            signs |= length | position;
        }
        input.take(signs < 0 ? -1 : position - input.position());
        target.pointAt(bytes, offset, count);
    }

    @Override
    public void skip(int count) throws DamageException {
        for (int i = 0; i < count; i++) {
            input.take(Words.getInt(input.bytes(), input.take(Integer.BYTES)));
        }
    }
}
