package dev.sinter.format.orc.file;

import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.ReadErrors;
import dev.sinter.format.orc.shaded.orc.OrcProto.BloomFilterIndex;
import dev.sinter.format.orc.shaded.orc.OrcProto.ColumnEncoding;
import dev.sinter.format.orc.shaded.orc.OrcProto.RowIndex;
import dev.sinter.format.orc.shaded.orc.OrcProto.Stream;
import dev.sinter.format.orc.shaded.orc.OrcProto.StripeFooter;
import dev.sinter.format.orc.shaded.orc.OrcProto.StripeInformation;
import dev.sinter.format.orc.shaded.protobuf.Parser;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The directory of one stripe's streams. Only its footer is read until a stream or an index is used. */
public final class Stripe {
    private static final int MAX_ROW_GROUPS = 1 << 20;

    private record Range(long start, long length) {}

    private final OpenFile file;
    private final FileTail tail;
    private final StripeFooter footer;
    private final long rows;
    private final Map<Long, Range> streams = new HashMap<>();
    private final BitSet columnsWithData = new BitSet();
    private final Map<Integer, RowIndex> indexes = new HashMap<>();

    public Stripe(OpenFile file, FileTail tail, int number) throws IOException {
        StripeInformation stripe = tail.footer().getStripes(number);
        long footerStart = stripe.getOffset() + stripe.getIndexLength() + stripe.getDataLength();
        file.configure(tail.postScript());
        this.file = file;
        this.tail = tail;
        this.footer = file.parse(StripeFooter.parser(), footerStart, stripe.getFooterLength());
        this.rows = stripe.getNumberOfRows();
        long start = stripe.getOffset();
        for (Stream stream : footer.getStreamsList()) {
            if (stream.getLength() < 0 || stream.getLength() > footerStart - start) {
                throw new DamageException("a stream lies outside its stripe");
            }
            boolean known = !stream.getUnknownFields().hasField(Stream.KIND_FIELD_NUMBER)
                    && Integer.compareUnsigned(stream.getColumn(), tail.footer().getTypesCount()) < 0;
            if (known) {
                streams.put(key(stream.getColumn(), stream.getKind()), new Range(start, stream.getLength()));
                if (stream.getLength() > 0 && stream.getKind().getNumber() < Stream.Kind.ROW_INDEX_VALUE) {
                    columnsWithData.set(stream.getColumn());
                }
            }
            start += stream.getLength();
        }
    }

    private static long key(int column, Stream.Kind kind) {
        return (long) column * 256 + kind.getNumber();
    }

    public String location() {
        return file.location();
    }

    public FileTail tail() {
        return tail;
    }

    public long rows() {
        return rows;
    }

    /** Returns the id of the zone in which timestamps were written, or nothing. */
    public String writerZone() {
        return footer.getWriterTimezone();
    }

    public ColumnEncoding encoding(FileColumn column) throws DamageException {
        if (column.id() >= footer.getColumnsCount()) {
            throw new DamageException("a stripe lacks the encoding of a column");
        }
        ColumnEncoding encoding = footer.getColumns(column.id());
        if (encoding.getUnknownFields().hasField(ColumnEncoding.KIND_FIELD_NUMBER)) {
            throw ReadErrors.unsupported(location(), "an unknown encoding", "Write the file as version 0.12.");
        }
        return encoding;
    }

    public boolean has(FileColumn column, Stream.Kind kind) {
        return streams.containsKey(key(column.id(), kind));
    }

    /** Returns a stream, which is empty if the writer had nothing to put in it. */
    public StreamInput stream(FileColumn column, Stream.Kind kind, boolean readWhole) {
        Range range = streams.getOrDefault(key(column.id(), kind), new Range(0, 0));
        if (readWhole && range.length > 0) {
            file.expect(range.start, range.length);
        }
        return new StreamInput(file, range.start, range.length);
    }

    /** Returns the number of row groups, or 0 if there is no row index or too many groups to believe in one. */
    public int rowGroups() {
        long groups = tail.rowGroupSize() == 0 ? 0 : (rows - 1) / tail.rowGroupSize() + 1;
        return groups > MAX_ROW_GROUPS ? 0 : (int) groups;
    }

    /** Returns a column's row index, if it has an entry for each row group. */
    public @Nullable RowIndex index(FileColumn column) throws IOException {
        RowIndex index = indexes.get(column.id());
        if (index == null) {
            index = parse(RowIndex.parser(), column, Stream.Kind.ROW_INDEX);
            indexes.put(column.id(), index);
        }
        return rowGroups() > 0 && index.getEntryCount() == rowGroups() ? index : null;
    }

    /** Returns a column's bloom filters of one kind, if there is one for each row group. */
    public @Nullable BloomFilterIndex bloomFilters(FileColumn column, Stream.Kind kind) throws IOException {
        BloomFilterIndex filters = parse(BloomFilterIndex.parser(), column, kind);
        return filters.getBloomFilterCount() == rowGroups() ? filters : null;
    }

    public boolean canSeek(FileColumn column) throws IOException {
        if (!hasData(column)) {
            return true;
        }
        RowIndex index = index(column);
        return index != null && index.getEntry(0).getPositionsCount() > 0;
    }

    /** Returns where a row group starts in a column for which {@link #canSeek} holds. */
    public Positions positions(FileColumn column, int rowGroup) throws IOException {
        RowIndex index = hasData(column) ? index(column) : null;
        return new Positions(index == null ? null : index.getEntry(rowGroup));
    }

    private boolean hasData(FileColumn column) {
        return column.id() >= 0 && columnsWithData.get(column.id());
    }

    private <T> T parse(Parser<T> parser, FileColumn column, Stream.Kind kind) throws IOException {
        Range range = streams.getOrDefault(key(column.id(), kind), new Range(0, 0));
        return file.parse(parser, range.start, range.length);
    }
}
