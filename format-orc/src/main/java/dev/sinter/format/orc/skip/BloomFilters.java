package dev.sinter.format.orc.skip;

import dev.sinter.files.schema.Calendars;
import dev.sinter.files.schema.Widening;
import dev.sinter.format.orc.file.FileColumn;
import dev.sinter.format.orc.file.Stripe;
import dev.sinter.format.orc.file.WriterTraits;
import dev.sinter.format.orc.shaded.orc.OrcProto;
import dev.sinter.format.orc.shaded.orc.OrcProto.BloomFilterIndex;
import dev.sinter.format.orc.shaded.orc.OrcProto.Stream;
import dev.sinter.format.orc.shaded.orc.util.BloomFilter;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bloom filters of one column in one stripe. */
record BloomFilters(BloomFilterIndex index, DataType type) {
    private static final int MAX_HASHES = 100;

    /** Returns the filters, if the column has any that can be trusted with values of {@code type}. */
    static @Nullable BloomFilters read(Stripe stripe, FileColumn column, DataType type) throws IOException {
        WriterTraits writer = WriterTraits.of(stripe.tail());
        Stream.Kind kind = stripe.has(column, Stream.Kind.BLOOM_FILTER_UTF8)
                ? Stream.Kind.BLOOM_FILTER_UTF8
                : Stream.Kind.BLOOM_FILTER;
        // Writers differ in how they hash bytes, decimals and timestamps.
        boolean hashedAsRead = switch (column.kind()) {
            case SHORT, INT, LONG ->
                stripe.tail().fitsItsType(column) && !(type instanceof DecimalType) && !Widening.isFloating(type);
            case DATE, DOUBLE -> true;
            case FLOAT -> writer.roundsFloatsFirst();
            case STRING, VARCHAR, CHAR, BINARY ->
                kind == Stream.Kind.BLOOM_FILTER_UTF8 || writer.utf8InOldBloomFilters();
            default -> false;
        };
        if (!hashedAsRead
                || !writer.soundBloomFilters()
                || stripe.tail().changesPadding(column)
                || !stripe.has(column, kind)
                || stripe.encoding(column).getBloomEncoding() > 1) {
            return null;
        }
        BloomFilterIndex index = stripe.bloomFilters(column, kind);
        return index == null ? null : new BloomFilters(index, type);
    }

    boolean mayHoldAny(int rowGroup, List<Object> values) {
        OrcProto.BloomFilter stored = index.getBloomFilter(rowGroup);
        long[] bits = bits(stored);
        if (bits.length == 0 || Integer.compareUnsigned(stored.getNumHashFunctions(), MAX_HASHES) > 0) {
            return true;
        }
        BloomFilter filter = new BloomFilter(bits, stored.getNumHashFunctions());
        return values.stream().anyMatch(value -> mayHold(filter, value));
    }

    private static long[] bits(OrcProto.BloomFilter stored) {
        if (!stored.hasUtf8Bitset()) {
            return stored.getBitsetList().stream().mapToLong(Long::longValue).toArray();
        }
        ByteBuffer bytes = stored.getUtf8Bitset().asReadOnlyByteBuffer().order(ByteOrder.LITTLE_ENDIAN);
        long[] bits = new long[bytes.remaining() / Long.BYTES];
        bytes.asLongBuffer().get(bits);
        return bits;
    }

    private boolean mayHold(BloomFilter filter, Object value) {
        if (value instanceof Long number) {
            return (type.equals(DataType.DATE) && number < Calendars.FIRST_GREGORIAN_DAY) || filter.testLong(number);
        }
        if (value instanceof Double number) {
            // Equal zeros and NaNs differ in their bits.
            return number == 0 || number.isNaN() || filter.testDouble(number);
        }
        byte[] bytes = (byte[]) value;
        return filter.testBytes(bytes, 0, bytes.length);
    }
}
