package dev.sinter.format.parquet.skip;

import dev.sinter.SinterException;
import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.Words;
import dev.sinter.files.schema.Calendars;
import dev.sinter.files.schema.VectorValues;
import dev.sinter.files.schema.Widening;
import dev.sinter.files.skip.Summary;
import dev.sinter.format.parquet.decode.ByteInput;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.schema.LogicalValue;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnIndex;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnMetaData;
import dev.sinter.format.parquet.shaded.parquet.format.Encoding;
import dev.sinter.format.parquet.shaded.parquet.format.FileMetaData;
import dev.sinter.format.parquet.shaded.parquet.format.RowGroup;
import dev.sinter.format.parquet.shaded.parquet.format.Statistics;
import dev.sinter.format.parquet.shaded.parquet.format.Type;
import dev.sinter.format.parquet.value.Values;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.nio.ByteBuffer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes from a leaf's statistics only what is sure to be true of the values as they are read. It serves one thread. */
final class LeafStatistics {
    /** Before 4.0, Arrow ordered the bytes of decimals wrongly. */
    private static final Pattern MISORDERS_DECIMALS = Pattern.compile("parquet-cpp(-arrow)? version [0-3]\\.");

    private final FileColumn.Leaf leaf;
    private final DataType type;
    private final boolean hasOrderedBounds;
    private final boolean hasSignedBounds;
    private final Values decoder;

    /** The leaf lies in no array or map, and is readable as {@code type}. */
    LeafStatistics(FileMetaData footer, FileColumn.Leaf leaf, DataType type) {
        boolean bytes = leaf.physicalType() == Type.BYTE_ARRAY || leaf.physicalType() == Type.FIXED_LEN_BYTE_ARRAY;
        boolean ordered = leaf.physicalType() != Type.INT96
                && leaf.logical().form() != LogicalValue.Form.OPAQUE
                && !(bytes
                        && leaf.type() instanceof DecimalType
                        && footer.isSetCreated_by()
                        && MISORDERS_DECIMALS.matcher(footer.getCreated_by()).lookingAt());
        this.leaf = leaf;
        this.type = type;
        // The newer bounds mean nothing unless the footer names their order. The older always compared with a sign.
        this.hasOrderedBounds = ordered
                && leaf.index() < footer.getColumn_ordersSize()
                && footer.getColumn_orders().get(leaf.index()).isSetTYPE_ORDER();
        this.hasSignedBounds = ordered && !bytes && leaf.logical().form() != LogicalValue.Form.UNSIGNED;
        this.decoder = Values.of(leaf);
        decoder.allocate(1);
    }

    Summary ofChunk(RowGroup group) {
        Statistics stored = statisticsIn(group);
        return summarize(
                bounds(stored),
                stored.isSetNull_count() ? stored.getNull_count() : -1,
                group.getNum_rows(),
                stored.isSetNan_count() && stored.getNan_count() == 0);
    }

    /** Returns the bounds of a chunk's values, leaving aside any NaN. */
    Summary boundsOfChunk(RowGroup group) {
        return bounds(statisticsIn(group));
    }

    Statistics statisticsIn(RowGroup group) {
        ColumnMetaData chunk = group.getColumns().get(leaf.index()).getMeta_data();
        return chunk != null && chunk.isSetStatistics() ? chunk.getStatistics() : new Statistics();
    }

    Summary ofPage(ColumnIndex index, int page, long rows) {
        long nulls = page < index.getNull_countsSize() ? index.getNull_counts().get(page) : -1;
        if (index.getNull_pages().get(page)) {
            // A writer that gathered no statistics has been known to flag every page so.
            return nulls == rows ? Summary.ofConstant(null) : Summary.UNKNOWN;
        }
        Summary bounds = hasOrderedBounds
                ? bounds(index.getMin_values().get(page), index.getMax_values().get(page))
                : Summary.UNKNOWN;
        return summarize(
                bounds,
                nulls == rows ? -1 : nulls,
                rows,
                page < index.getNan_countsSize() && index.getNan_counts().get(page) == 0);
    }

    /** NaN is the greatest number, and writers leave it out of the bounds. {@code nulls} is negative if not known. */
    private Summary summarize(Summary bounds, long nulls, long rows, boolean freeOfNaN) {
        boolean empty = nulls == rows && bounds.min() == null && bounds.max() == null && leaf.definitionLevel() > 0;
        return new Summary(
                nulls != 0 && leaf.definitionLevel() > 0,
                !empty,
                bounds.min(),
                Widening.isFloating(leaf.type()) && !freeOfNaN ? null : bounds.max());
    }

    private Summary bounds(Statistics stored) {
        if (hasOrderedBounds && stored.isSetMin_value() && stored.isSetMax_value()) {
            return bounds(stored.bufferForMin_value(), stored.bufferForMax_value());
        }
        return hasSignedBounds && stored.isSetMin() && stored.isSetMax()
                ? bounds(stored.bufferForMin(), stored.bufferForMax())
                : Summary.UNKNOWN;
    }

    private Summary bounds(ByteBuffer storedMin, ByteBuffer storedMax) {
        Object min = decode(storedMin);
        Object max = decode(storedMax);
        if (min == null || max == null || VectorValues.compare(min, max) > 0 || max.equals(Double.NaN)) {
            return Summary.UNKNOWN;
        }
        // Moving early timestamps to another calendar does not keep their order, and may have to raise an error.
        if (leaf.logical().isRebased()
                && (Long) min
                        < (leaf.type().equals(DataType.DATE)
                                ? Calendars.FIRST_GREGORIAN_DAY
                                : Calendars.FIRST_MODERN_MICRO)) {
            return Summary.UNKNOWN;
        }
        return new Summary(true, true, widen(min), widen(max));
    }

    /** Returns null for a bound that is cut short, or is no value of the type. */
    private @Nullable Object decode(ByteBuffer bound) {
        int length = bound.remaining();
        if (leaf.type().equals(DataType.STRING) || leaf.type().equals(DataType.BINARY)) {
            byte[] bytes = new byte[length];
            bound.get(bound.position(), bytes);
            return bytes;
        }
        int lengthBytes = leaf.physicalType() == Type.BYTE_ARRAY ? Integer.BYTES : 0;
        if (length == 0 || (leaf.width() > 0 && length != leaf.width())) {
            return null;
        }
        ByteInput plain = ByteInput.allocate(lengthBytes + length);
        Words.putInt(plain.bytes(), 0, length);
        bound.get(bound.position(), plain.bytes(), lengthBytes, length);
        try {
            decoder.start(Encoding.PLAIN, plain);
            decoder.decode(0, 1);
            return decoder.get(0);
        } catch (DamageException | SinterException | ArithmeticException e) {
            return null;
        }
    }

    private Object widen(Object value) {
        if (!Widening.changesValues(leaf.type(), type)) {
            return value;
        }
        BigInteger unscaled = value instanceof Long number ? BigInteger.valueOf(number) : (BigInteger) value;
        return VectorValues.ofExact(
                new BigDecimal(unscaled, Widening.scale(leaf.type())), type, RoundingMode.UNNECESSARY);
    }
}
