package dev.sinter.format.orc.decode;

import dev.sinter.format.orc.file.Positions;
import java.io.IOException;
import java.util.function.LongUnaryOperator;

/** The values of another decoder, each converted. */
public record MappedDecoder(LongDecoder source, LongUnaryOperator conversion) implements LongDecoder {
    @Override
    public void read(long[] values, int count) throws IOException {
        source.read(values, count);
        for (int i = 0; i < count; i++) {
            values[i] = conversion.applyAsLong(values[i]);
        }
    }

    @Override
    public void skip(long count) throws IOException {
        source.skip(count);
    }

    @Override
    public void seek(Positions positions) throws IOException {
        source.seek(positions);
    }
}
