package dev.sinter.format.orc.column;

import dev.sinter.files.schema.FieldMatcher;
import dev.sinter.format.orc.decode.ByteRle;
import dev.sinter.format.orc.decode.Lookahead;
import dev.sinter.format.orc.file.Positions;
import dev.sinter.format.orc.shaded.orc.OrcProto.Stream;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Unions, as structs of a tag and a field for each variant. A variant has an entry only where the tag names it. */
final class UnionColumn extends StoredColumn {
    private static final int SLICE = 1 << 16;

    private final StructVector vector;
    private final LongVector tagVector = new LongVector();
    private final Lookahead tags;
    private final int variantCount;
    private final Map<Integer, ColumnReader> variants;
    /** The fields that the table has and this union has not. */
    private final Parts others;

    private boolean[] absent = {};

    /**
     * @param tagField which field of the struct is the tag, or {@link FieldMatcher#MISSING}
     * @param variants the readers of the needed variants, by tag
     * @param fields the vectors of the struct's fields, but for the tag
     */
    UnionColumn(
            ColumnStreams streams,
            int tagField,
            Map<Integer, ColumnReader> variants,
            Parts others,
            @Nullable Vector[] fields) {
        super(streams, 2 * Long.BYTES);
        if (tagField != FieldMatcher.MISSING) {
            fields[tagField] = tagVector;
        }
        this.vector = new StructVector(fields);
        this.tags = new Lookahead(new ByteRle(streams.open(Stream.Kind.DATA)));
        this.variantCount = streams.column().children().size();
        this.variants = variants;
        this.others = others;
    }

    @Override
    public StructVector vector() {
        return vector;
    }

    /** Returns how many of the next values each variant has. */
    private int[] peekCounts(int values) throws IOException {
        int[] counts = new int[variantCount];
        long[] stored = tags.peek(values);
        for (int i = 0; i < values; i++) {
            counts[(int) stored[tags.position() + i] & 0xff]++;
        }
        return counts;
    }

    @Override
    long estimateValueBytes(int slots, int values, long limit) throws IOException {
        int[] counts = peekCounts(values);
        long bytes = others.estimateBytes(slots, values, limit);
        for (Map.Entry<Integer, ColumnReader> variant : variants.entrySet()) {
            bytes += variant.getValue().estimateBytes(slots, counts[variant.getKey()], limit);
        }
        return bytes;
    }

    @Override
    void readValues(int slots, int values) throws IOException {
        int[] counts = peekCounts(values);
        long[] slotTags = withRoom(tagVector.values(), slots);
        System.arraycopy(tags.peek(values), tags.position(), slotTags, 0, values);
        tags.advance(values);
        nulls.spread(slotTags, slots);
        tagVector.setValues(slotTags);
        tagVector.setNulls(values < slots, nulls.flags());
        if (absent.length < slots) {
            absent = new boolean[capacityFor(slots)];
        }
        for (Map.Entry<Integer, ColumnReader> variant : variants.entrySet()) {
            int tag = variant.getKey();
            for (int i = 0; i < slots; i++) {
                absent[i] = (values < slots && nulls.flags()[i]) || (slotTags[i] & 0xff) != tag;
            }
            variant.getValue().read(slots, counts[tag], absent);
        }
        others.read(slots, values, nulls.flags());
    }

    @Override
    void skipValues(long values) throws IOException {
        for (long left = values; left > 0; left -= SLICE) {
            int step = (int) Math.min(left, SLICE);
            int[] counts = peekCounts(step);
            tags.advance(step);
            for (Map.Entry<Integer, ColumnReader> variant : variants.entrySet()) {
                variant.getValue().skip(counts[variant.getKey()]);
            }
        }
    }

    @Override
    void seekValues(Positions positions, int rowGroup) throws IOException {
        tags.seek(positions);
        for (ColumnReader variant : variants.values()) {
            variant.seek(rowGroup);
        }
    }
}
