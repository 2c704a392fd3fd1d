package dev.sinter.format.orc.column;

import dev.sinter.files.format.DamageException;
import dev.sinter.format.orc.decode.Bits;
import dev.sinter.format.orc.decode.LongDecoder;
import dev.sinter.format.orc.file.FileColumn;
import dev.sinter.format.orc.file.Positions;
import dev.sinter.format.orc.file.Stripe;
import dev.sinter.format.orc.shaded.orc.OrcProto.Footer;
import dev.sinter.format.orc.shaded.orc.OrcProto.Stream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A column that the file has. This class reads which entries are null; a subclass reads the values. */
abstract class StoredColumn implements ColumnReader {
    /** A batch with more entries than this is checked against the statistics before memory is spent on it. */
    private static final int PLAUSIBLE_ENTRIES = 1 << 20;

    private final Stripe stripe;
    private final FileColumn column;
    private final @Nullable Bits present;
    private final int slotSize;
    private boolean[] nulls = {};

    StoredColumn(ColumnStreams streams, int slotSize) {
        this.stripe = streams.stripe();
        this.column = streams.column();
        this.present = stripe.has(column, Stream.Kind.PRESENT) ? new Bits(streams.open(Stream.Kind.PRESENT)) : null;
        this.slotSize = slotSize;
    }

    /** Returns the bytes that the next values take besides their slots. */
    long weighValues(int slots, int values, long limit) throws IOException {
        return 0;
    }

    /** Reads values into the slots that {@code nulls} does not flag. It means nothing if all slots get a value. */
    abstract void readValues(int slots, int values, boolean[] nulls) throws IOException;

    abstract void skipValues(long values) throws IOException;

    abstract void seekValues(Positions positions, int rowGroup) throws IOException;

    @Override
    public final long weigh(long slots, long entries, long limit) throws IOException {
        if (slots > limit / slotSize) {
            return limit + 1;
        }
        int values = present == null ? (int) entries : present.peekOnes((int) entries);
        if (values > PLAUSIBLE_ENTRIES && values > valuesInFile()) {
            throw new DamageException("an array or a map has more elements than the whole file");
        }
        return slots * slotSize + weighValues((int) slots, values, limit);
    }

    private long valuesInFile() {
        Footer footer = stripe.tail().footer();
        long count = column.id() < footer.getStatisticsCount()
                ? footer.getStatistics(column.id()).getNumberOfValues()
                : 0;
        // Writers that gather no statistics give 0.
        return count > 0 ? count : Long.MAX_VALUE;
    }

    @Override
    public final void read(int slots, int entries, boolean[] absent) throws IOException {
        int values = present == null ? entries : present.peekOnes(entries);
        if (values < slots && nulls.length < slots) {
            nulls = new boolean[capacityFor(slots)];
        }
        if (present != null && values < entries) {
            present.readZeros(nulls, entries);
            for (int slot = slots - 1, entry = entries - 1; entry < slot; slot--) {
                nulls[slot] = absent[slot] || nulls[entry--];
            }
        } else {
            if (present != null) {
                present.advance(entries);
            }
            if (entries < slots) {
                System.arraycopy(absent, 0, nulls, 0, slots);
            }
        }
        vector().setNulls(values < slots, nulls);
        readValues(slots, values, nulls);
    }

    @Override
    public final void skip(long entries) throws IOException {
        skipValues(present == null ? entries : present.skipOnes(entries));
    }

    @Override
    public final void seek(int rowGroup) throws IOException {
        Positions positions = stripe.positions(column, rowGroup);
        if (present != null) {
            present.seek(positions);
        }
        seekValues(positions, rowGroup);
    }

    /** Leaves room to grow, as the number of elements differs from batch to batch. */
    static int capacityFor(int slots) {
        return slots + slots / 8;
    }

    /** Returns an array, the same one if possible, that a decoder can fill with {@code slots} values. */
    static long[] withRoom(long[] values, int slots) {
        return values.length - LongDecoder.SPARE_SLOTS >= slots
                ? values
                : new long[capacityFor(slots) + LongDecoder.SPARE_SLOTS];
    }

    /** Moves the values at the start of an array to the slots that are not null, and zeroes the others. */
    static void spread(long[] array, int slots, int values, boolean[] nulls) {
        for (int slot = slots - 1, value = values - 1; value < slot; slot--) {
            array[slot] = nulls[slot] ? 0 : array[value--];
        }
    }
}
