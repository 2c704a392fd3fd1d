package dev.sinter.format.orc.decode;

import dev.sinter.format.orc.file.StreamInput;
import java.io.IOException;
import java.util.Arrays;

/** Signed bytes: runs of one value, and runs of literals. */
public final class ByteRuns extends RunDecoder {
    private static final int MIN_REPEAT = 3;

    public ByteRuns(StreamInput input) {
        super(input);
    }

    @Override
    int decodeRun(long[] values, int at) throws IOException {
        int header = (byte) input.readByte();
        if (header >= 0) {
            Arrays.fill(values, at, at + header + MIN_REPEAT, (byte) input.readByte());
            return header + MIN_REPEAT;
        }
        int count = -header;
        input.require(count);
        byte[] bytes = input.bytes();
        int start = input.position();
        for (int i = 0; i < count; i++) {
            values[at + i] = bytes[start + i];
        }
        input.advance(count);
        return count;
    }
}
