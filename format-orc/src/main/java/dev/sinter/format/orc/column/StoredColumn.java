package dev.sinter.format.orc.column;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.orc.decode.BooleanRle;
import dev.sinter.format.orc.decode.LongDecoder;
import dev.sinter.format.orc.file.FileColumn;
import dev.sinter.format.orc.file.Positions;
import dev.sinter.format.orc.file.Stripe;
import dev.sinter.format.orc.shaded.orc.OrcProto.Footer;
import dev.sinter.format.orc.shaded.orc.OrcProto.Stream;
import dev.sinter.spi.vector.Selection;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A column that the file has. This class reads which entries are null; a subclass reads the values. */
abstract class StoredColumn implements ColumnReader {
    /** A batch with more entries than this is checked against the statistics before memory is spent on it. */
    private static final int PLAUSIBLE_ENTRIES = 1 << 20;

    private final Stripe stripe;
    private final FileColumn column;
    private final @Nullable BooleanRle present;
    private final int slotSize;
    final NullFlags nulls = new NullFlags();

    StoredColumn(ColumnStreams streams, int slotSize) {
        this.stripe = streams.stripe();
        this.column = streams.column();
        this.present =
                stripe.has(column, Stream.Kind.PRESENT) ? new BooleanRle(streams.open(Stream.Kind.PRESENT)) : null;
        this.slotSize = slotSize;
    }

    /** Returns the bytes that the next values take besides their slots. */
    long estimateValueBytes(int slots, int values, long limit) throws IOException {
        return 0;
    }

    /** Reads values into the slots that are not null. */
    abstract void readValues(int slots, int values) throws IOException;

    /** As {@link #readValues}, where only some positions need be filled. */
    void pickValues(int slots, int values, Selection selection) throws IOException {
        readValues(slots, values);
    }

    abstract void skipValues(long values) throws IOException;

    abstract void seekValues(Positions positions, int rowGroup) throws IOException;

    @Override
    public final long estimateBytes(long slots, long entries, long limit) throws IOException {
        if (slots > limit / slotSize) {
            return limit + 1;
        }
        int values = present == null ? (int) entries : present.peekOnes((int) entries);
        if (values > PLAUSIBLE_ENTRIES && values > valuesInFile()) {
            throw new DamageException("an array or a map has more elements than the whole file");
        }
        return slots * slotSize + estimateValueBytes((int) slots, values, limit);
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
        readValues(slots, readNulls(slots, entries, absent));
    }

    @Override
    public final void readSelected(int slots, Selection selection) throws IOException {
        pickValues(slots, readNulls(slots, slots, NONE_ABSENT), selection);
    }

    /** Returns how many slots have a value. */
    private int readNulls(int slots, int entries, boolean[] absent) throws IOException {
        nulls.read(present, slots, entries, absent);
        vector().setNulls(nulls.count() > 0, nulls.flags());
        return slots - nulls.count();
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
}
