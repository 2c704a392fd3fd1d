package dev.sinter.format.orc.decode;

import dev.sinter.format.orc.file.StreamInput;
import java.io.IOException;

/** The integers of format 0.11: runs with a small fixed step, and runs of varints. */
public final class IntegerRleV1 extends RleDecoder {
    private static final int MIN_REPEAT = 3;

    private final boolean signed;

    public IntegerRleV1(StreamInput input, boolean signed) {
        super(input);
        this.signed = signed;
    }

    @Override
    int decodeRun(long[] values, int at) throws IOException {
        int header = (byte) input.readByte();
        if (header < 0) {
            for (int i = 0; i < -header; i++) {
                values[at + i] = readValue();
            }
            return -header;
        }
        long step = (byte) input.readByte();
        long first = readValue();
        int count = header + MIN_REPEAT;
        for (int i = 0; i < count; i++) {
            values[at + i] = first + i * step;
        }
        return count;
    }

    private long readValue() throws IOException {
        long value = input.readVarint();
        return signed ? unzigzag(value) : value;
    }
}
