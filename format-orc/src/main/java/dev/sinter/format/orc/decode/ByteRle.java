package dev.sinter.format.orc.decode;

import dev.sinter.format.orc.file.StreamInput;
import java.io.IOException;
import java.util.Arrays;

/** Signed bytes: runs of one value, and runs of literals. */
public final class ByteRle extends RleDecoder {
    private static final int MIN_REPEAT = 3;
    static final int LONGEST_RUN = Byte.MAX_VALUE + MIN_REPEAT;

    private final byte[] run = new byte[LONGEST_RUN];

    public ByteRle(StreamInput input) {
        super(input);
    }

    /** Decodes the next run into an array with room for the longest, and returns its length. */
    static int decodeRun(StreamInput input, byte[] target, int at) throws IOException {
        int header = (byte) input.readByte();
        if (header >= 0) {
            Arrays.fill(target, at, at + header + MIN_REPEAT, (byte) input.readByte());
            return header + MIN_REPEAT;
        }
        input.require(-header);
        System.arraycopy(input.bytes(), input.position(), target, at, -header);
        input.advance(-header);
        return -header;
    }

    @Override
    int decodeRun(long[] values, int at) throws IOException {
        int count = decodeRun(input, run, 0);
        for (int i = 0; i < count; i++) {
            values[at + i] = run[i];
        }
        return count;
    }
}
