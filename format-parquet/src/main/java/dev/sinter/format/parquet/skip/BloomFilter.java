package dev.sinter.format.parquet.skip;

import dev.sinter.files.io.InputFile;
import dev.sinter.files.io.Words;
import dev.sinter.format.parquet.file.RangeInput;
import dev.sinter.format.parquet.file.Thrift;
import dev.sinter.format.parquet.page.Chunk;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.schema.LogicalValue;
import dev.sinter.format.parquet.shaded.parquet.column.values.bloomfilter.BlockSplitBloomFilter;
import dev.sinter.format.parquet.shaded.parquet.column.values.bloomfilter.XxHash;
import dev.sinter.format.parquet.shaded.parquet.format.BloomFilterHeader;
import dev.sinter.types.DecimalType;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Probes a chunk's bloom filter. A value's bits lie in one small block, and only that is read. */
final class BloomFilter {
    private static final int BLOCK_BYTES = 32;

    private BloomFilter() {}

    /** The values are in the form of the leaf's own vector. */
    static boolean mayHoldAny(Chunk chunk, List<Object> values) throws IOException {
        long position = chunk.metadata().getBloom_filter_offset();
        if (position <= 0 || !isHashedAsRead(chunk.leaf())) {
            return true;
        }
        String what = "the bloom filter of column " + chunk.leaf().name();
        InputFile file = chunk.file().input();
        RangeInput start = new RangeInput(file, position, file.size() - position, BLOCK_BYTES, what);
        BloomFilterHeader header = Thrift.read(new BloomFilterHeader(), start, what);
        start.require(header.getNumBytes());
        int blocks = header.getNumBytes() / BLOCK_BYTES;
        if (blocks == 0
                || !header.getAlgorithm().isSetBLOCK()
                || !header.getHash().isSetXXHASH()
                || !header.getCompression().isSetUNCOMPRESSED()) {
            return true;
        }
        byte[] block = new byte[BLOCK_BYTES];
        for (Object value : values) {
            // Equal zeros and NaNs differ in their bits.
            if (value instanceof Double number && (number == 0 || number.isNaN())) {
                return true;
            }
            long hash = new XxHash().hashBytes(plain(value, chunk.leaf()));
            file.read(
                    start.position() + BLOCK_BYTES * (((hash >>> Integer.SIZE) * blocks) >>> Integer.SIZE),
                    block,
                    0,
                    BLOCK_BYTES);
            if (new BlockSplitBloomFilter(block).findHash(hash)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isHashedAsRead(FileColumn.Leaf leaf) {
        return switch (leaf.physicalType()) {
            case BOOLEAN, INT96 -> false;
            case INT32, INT64 ->
                leaf.logical().form() == LogicalValue.Form.DIRECT
                        && !leaf.logical().isRebased();
            case FLOAT, DOUBLE -> true;
            case BYTE_ARRAY, FIXED_LEN_BYTE_ARRAY -> !(leaf.type() instanceof DecimalType);
        };
    }

    private static byte[] plain(Object value, FileColumn.Leaf leaf) {
        if (value instanceof byte[] bytes) {
            return bytes;
        }
        long bits = value instanceof Double number
                ? leaf.width() == Float.BYTES
                        ? Float.floatToIntBits(number.floatValue())
                        : Double.doubleToLongBits(number)
                : (Long) value;
        byte[] word = new byte[Long.BYTES];
        Words.putLong(word, 0, bits);
        return Arrays.copyOf(word, leaf.width());
    }
}
