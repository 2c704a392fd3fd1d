package dev.sinter.format.orc.decode;

import dev.sinter.files.schema.Calendars;
import dev.sinter.format.orc.file.Positions;
import java.io.IOException;

/** The values of another decoder, each converted. */
public record MappedDecoder(LongDecoder source, Conversion conversion) implements LongDecoder {
    /** Converts a whole batch in place, so that each conversion has a loop of its own for the JIT. */
    public interface Conversion {
        void apply(long[] values, int count);
    }

    /** Keeps the low bits, with their sign. ORC's runs hold any long, and some writers leave unsigned numbers there. */
    public static LongDecoder narrowed(LongDecoder source, int bits) {
        int shift = Long.SIZE - bits;
        return new MappedDecoder(source, (values, count) -> {
            for (int i = 0; i < count; i++) {
                values[i] = values[i] << shift >> shift;
            }
        });
    }

    /** Converts days of the hybrid calendar, of which 32 bits count. */
    public static LongDecoder prolepticDays(LongDecoder source) {
        return new MappedDecoder(source, (values, count) -> {
            for (int i = 0; i < count; i++) {
                values[i] = Calendars.prolepticDay(values[i] << Integer.SIZE >> Integer.SIZE);
            }
        });
    }

    @Override
    public void read(long[] values, int count) throws IOException {
        source.read(values, count);
        conversion.apply(values, count);
    }

    @Override
    public void read(long[] values, int count, Picks picks) throws IOException {
        source.read(values, count, picks);
        conversion.apply(values, picks.size());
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
