package dev.sinter.format.parquet;

import com.github.luben.zstd.Zstd;
import dev.sinter.format.parquet.decode.BitPacking;
import dev.sinter.format.parquet.file.Thrift;
import dev.sinter.format.parquet.shaded.airlift.compress.Compressor;
import dev.sinter.format.parquet.shaded.airlift.compress.lz4.Lz4Compressor;
import dev.sinter.format.parquet.shaded.airlift.compress.snappy.SnappyCompressor;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnChunk;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnMetaData;
import dev.sinter.format.parquet.shaded.parquet.format.CompressionCodec;
import dev.sinter.format.parquet.shaded.parquet.format.DataPageHeader;
import dev.sinter.format.parquet.shaded.parquet.format.DataPageHeaderV2;
import dev.sinter.format.parquet.shaded.parquet.format.DictionaryPageHeader;
import dev.sinter.format.parquet.shaded.parquet.format.Encoding;
import dev.sinter.format.parquet.shaded.parquet.format.FileMetaData;
import dev.sinter.format.parquet.shaded.parquet.format.OffsetIndex;
import dev.sinter.format.parquet.shaded.parquet.format.PageHeader;
import dev.sinter.format.parquet.shaded.parquet.format.PageLocation;
import dev.sinter.format.parquet.shaded.parquet.format.PageType;
import dev.sinter.format.parquet.shaded.parquet.format.RowGroup;
import dev.sinter.format.parquet.shaded.parquet.format.Type;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.parquet.bytes.ByteBufferAllocator;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.column.values.bitpacking.BitPackingValuesWriter;
import org.apache.parquet.column.values.bytestreamsplit.ByteStreamSplitValuesWriter;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesWriterForInteger;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesWriterForLong;
import org.apache.parquet.column.values.deltalengthbytearray.DeltaLengthByteArrayValuesWriter;
import org.apache.parquet.column.values.deltastrings.DeltaByteArrayWriter;
import org.apache.parquet.column.values.plain.BooleanPlainValuesWriter;
import org.apache.parquet.column.values.plain.FixedLenByteArrayPlainValuesWriter;
import org.apache.parquet.column.values.plain.PlainValuesWriter;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridValuesWriter;
import org.apache.parquet.io.api.Binary;

/**
 * A file as other programs write it, with Apache Parquet's own encoders. Each page has a random size, version and
 * encoding, and in a chunk with no offset index it may end within a row.
 */
final class ForeignFile {
    private static final ByteBufferAllocator HEAP = HeapByteBufferAllocator.getInstance();
    private static final int FIRST = 64;
    private static final int LARGEST = 1 << 20;

    private final Random random;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final FileMetaData footer;

    private ForeignFile(Random random, RandomColumn root) {
        this.random = random;
        this.footer = new FileMetaData(1, root.elements, 0, new ArrayList<>());
        out.writeBytes("PAR1".getBytes(StandardCharsets.US_ASCII));
    }

    /** Writes a row group for each list of rows. */
    static byte[] of(Random random, RandomColumn root, List<List<Object>> groups) throws IOException {
        ForeignFile file = new ForeignFile(random, root);
        for (List<Object> rows : groups) {
            rows.forEach(row -> root.shred(row, 0));
            RowGroup group = new RowGroup(new ArrayList<>(), 0, rows.size());
            for (RandomColumn.Leaf leaf : root.leaves) {
                group.addToColumns(file.new ChunkWriter(leaf).write());
                leaf.entries().clear();
            }
            file.footer.addToRow_groups(group);
        }
        return Footers.append(file.out.toByteArray(), file.footer);
    }

    private final class ChunkWriter {
        private final RandomColumn.Leaf leaf;
        private final Type type;
        private final CompressionCodec codec = pick(
                CompressionCodec.UNCOMPRESSED,
                CompressionCodec.SNAPPY,
                CompressionCodec.GZIP,
                CompressionCodec.ZSTD,
                CompressionCodec.LZ4,
                CompressionCodec.LZ4_RAW);
        private final boolean indexed = random.nextBoolean();
        private final int pageSize = pick(10, 300, 3000, 50_000);
        private final Map<Object, Integer> dictionary = new HashMap<>();

        ChunkWriter(RandomColumn.Leaf leaf) {
            this.leaf = leaf;
            this.type = leaf.element().getType();
        }

        ColumnChunk write() throws IOException {
            List<RandomColumn.Entry> entries = leaf.entries();
            long start = out.size();
            int withIds = type == Type.BOOLEAN ? 0 : pick(0, entries.size(), entries.size() / 2);
            if (withIds > 0) {
                writeDictionary(entries.subList(0, withIds));
            }
            ColumnMetaData metadata =
                    new ColumnMetaData(type, List.of(), List.of(), codec, entries.size(), 0, 0, out.size());
            List<PageLocation> locations = new ArrayList<>();
            long row = 0;
            for (int from = 0, to; from < entries.size(); from = to) {
                boolean version2 = entries.get(from).repetition() == 0 && random.nextBoolean();
                to = Math.min(entries.size(), from + 1 + random.nextInt(Math.max(pageSize, entries.size() / 50)));
                while ((indexed || version2)
                        && to < entries.size()
                        && entries.get(to).repetition() > 0) {
                    to++;
                }
                locations.add(new PageLocation(out.size(), 0, row));
                writePage(entries.subList(from, to), version2, to <= withIds);
                row += entries.subList(from, to).stream()
                        .filter(entry -> entry.repetition() == 0)
                        .count();
            }
            ColumnChunk chunk = new ColumnChunk()
                    .setMeta_data(metadata.setDictionary_page_offset(withIds > 0 ? start : 0)
                            .setTotal_compressed_size(out.size() - start));
            if (indexed) {
                byte[] index = Thrift.toBytes(new OffsetIndex(locations));
                chunk.setOffset_index_offset(out.size()).setOffset_index_length(index.length);
                out.writeBytes(index);
            }
            return chunk;
        }

        private void writeDictionary(List<RandomColumn.Entry> entries) throws IOException {
            ValuesWriter plain = plain();
            for (RandomColumn.Entry entry : entries) {
                if (entry.stored() != null && dictionary.putIfAbsent(key(entry.stored()), dictionary.size()) == null) {
                    add(plain, entry.stored());
                }
            }
            PageHeader header = new PageHeader()
                    .setType(PageType.DICTIONARY_PAGE)
                    .setDictionary_page_header(new DictionaryPageHeader(
                            dictionary.size(), pick(Encoding.PLAIN, Encoding.PLAIN_DICTIONARY)));
            store(header, new byte[0], bytes(plain), true);
        }

        private void writePage(List<RandomColumn.Entry> entries, boolean version2, boolean hasIds) throws IOException {
            int idWidth = Math.min(
                    Integer.SIZE,
                    BitPacking.widthOf(Math.max(0, dictionary.size() - 1)) + pick(0, 0, random.nextInt(32)));
            ValuesWriter values = hasIds ? hybrid(idWidth) : anyEncoder();
            Encoding levels = version2 ? Encoding.RLE : pick(Encoding.RLE, Encoding.RLE, Encoding.BIT_PACKED);
            for (RandomColumn.Entry entry : entries) {
                if (entry.stored() != null && hasIds) {
                    values.writeInteger(dictionary.get(key(entry.stored())));
                } else if (entry.stored() != null) {
                    add(values, entry.stored());
                }
            }
            byte[] body = hasIds ? join(new byte[] {(byte) idWidth}, withoutLength(bytes(values))) : bytes(values);
            Encoding encoding = hasIds
                    ? pick(Encoding.RLE_DICTIONARY, Encoding.PLAIN_DICTIONARY)
                    : Encoding.valueOf(values.getEncoding().name());
            byte[] repetitions =
                    levels(entries.stream().mapToInt(RandomColumn.Entry::repetition), leaf.maxRepetition(), levels);
            byte[] definitions =
                    levels(entries.stream().mapToInt(RandomColumn.Entry::definition), leaf.maxDefinition(), levels);
            if (version2) {
                repetitions = withoutLength(repetitions);
                definitions = withoutLength(definitions);
                DataPageHeaderV2 details = new DataPageHeaderV2(
                                entries.size(), 0, 0, encoding, definitions.length, repetitions.length)
                        .setIs_compressed(random.nextInt(4) > 0);
                store(
                        new PageHeader().setType(PageType.DATA_PAGE_V2).setData_page_header_v2(details),
                        join(repetitions, definitions),
                        body,
                        details.isIs_compressed());
            } else {
                PageHeader header = new PageHeader()
                        .setType(PageType.DATA_PAGE)
                        .setData_page_header(new DataPageHeader(entries.size(), encoding, levels, levels));
                store(header, new byte[0], join(join(repetitions, definitions), body), true);
            }
        }

        private void store(PageHeader header, byte[] levels, byte[] body, boolean compressed) throws IOException {
            byte[] stored = join(levels, compressed ? compress(body) : body);
            out.writeBytes(Thrift.toBytes(header.setUncompressed_page_size(levels.length + body.length)
                    .setCompressed_page_size(stored.length)));
            out.writeBytes(stored);
        }

        private byte[] compress(byte[] body) throws IOException {
            int half = body.length / 2;
            return switch (codec) {
                case SNAPPY -> block(new SnappyCompressor(), body);
                case LZ4_RAW -> block(new Lz4Compressor(), body);
                case ZSTD -> Zstd.compress(body, 1);
                case GZIP -> join(gzip(Arrays.copyOf(body, half)), gzip(Arrays.copyOfRange(body, half, body.length)));
                case LZ4 ->
                    half == 0 || random.nextBoolean()
                            ? block(new Lz4Compressor(), body)
                            : join(
                                    bigEndian(body.length),
                                    join(
                                            hadoopBlock(Arrays.copyOf(body, half)),
                                            hadoopBlock(Arrays.copyOfRange(body, half, body.length))));
                default -> body;
            };
        }

        private ValuesWriter plain() {
            return switch (type) {
                case BOOLEAN -> new BooleanPlainValuesWriter();
                case INT96 -> new FixedLenByteArrayPlainValuesWriter(12, FIRST, LARGEST, HEAP);
                case FIXED_LEN_BYTE_ARRAY ->
                    new FixedLenByteArrayPlainValuesWriter(leaf.element().getType_length(), FIRST, LARGEST, HEAP);
                default -> new PlainValuesWriter(FIRST, LARGEST, HEAP);
            };
        }

        private ValuesWriter anyEncoder() {
            int choice = random.nextInt(3);
            if (choice == 0) {
                return plain();
            }
            return switch (type) {
                case BOOLEAN -> hybrid(1);
                case INT96 -> plain();
                case INT32 ->
                    choice == 1
                            ? new DeltaBinaryPackingValuesWriterForInteger(FIRST, LARGEST, HEAP)
                            : new ByteStreamSplitValuesWriter.IntegerByteStreamSplitValuesWriter(FIRST, LARGEST, HEAP);
                case INT64 ->
                    choice == 1
                            ? new DeltaBinaryPackingValuesWriterForLong(256, 8, FIRST, LARGEST, HEAP)
                            : new ByteStreamSplitValuesWriter.LongByteStreamSplitValuesWriter(FIRST, LARGEST, HEAP);
                case FLOAT -> new ByteStreamSplitValuesWriter.FloatByteStreamSplitValuesWriter(FIRST, LARGEST, HEAP);
                case DOUBLE -> new ByteStreamSplitValuesWriter.DoubleByteStreamSplitValuesWriter(FIRST, LARGEST, HEAP);
                case BYTE_ARRAY ->
                    choice == 1
                            ? new DeltaByteArrayWriter(FIRST, LARGEST, HEAP)
                            : new DeltaLengthByteArrayValuesWriter(FIRST, LARGEST, HEAP);
                case FIXED_LEN_BYTE_ARRAY ->
                    choice == 1
                            ? new DeltaByteArrayWriter(FIRST, LARGEST, HEAP)
                            : new ByteStreamSplitValuesWriter.FixedLenByteArrayByteStreamSplitValuesWriter(
                                    leaf.element().getType_length(), FIRST, LARGEST, HEAP);
            };
        }

        private void add(ValuesWriter writer, Object stored) {
            switch (type) {
                case BOOLEAN -> writer.writeBoolean((Boolean) stored);
                case INT32 -> writer.writeInteger(((Number) stored).intValue());
                case INT64 -> writer.writeLong(((Number) stored).longValue());
                case FLOAT -> writer.writeFloat(((Number) stored).floatValue());
                case DOUBLE -> writer.writeDouble((Double) stored);
                default -> writer.writeBytes(Binary.fromConstantByteArray((byte[]) stored));
            }
        }
    }

    private static byte[] levels(IntStream levels, int max, Encoding encoding) throws IOException {
        if (max == 0) {
            return new byte[0];
        }
        ValuesWriter writer = encoding == Encoding.RLE
                ? hybrid(BitPacking.widthOf(max))
                : new BitPackingValuesWriter(max, FIRST, LARGEST, HEAP);
        levels.forEach(writer::writeInteger);
        return bytes(writer);
    }

    private static ValuesWriter hybrid(int width) {
        return new RunLengthBitPackingHybridValuesWriter(width, FIRST, LARGEST, HEAP);
    }

    private static byte[] bytes(ValuesWriter writer) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        writer.getBytes().writeAllTo(bytes);
        return bytes.toByteArray();
    }

    private static Object key(Object stored) {
        return stored instanceof byte[] bytes ? ByteBuffer.wrap(bytes) : stored;
    }

    private static byte[] block(Compressor compressor, byte[] body) {
        byte[] block = new byte[compressor.maxCompressedLength(body.length)];
        return Arrays.copyOf(block, compressor.compress(body, 0, body.length, block, 0, block.length));
    }

    private static byte[] hadoopBlock(byte[] body) {
        byte[] block = block(new Lz4Compressor(), body);
        return join(bigEndian(block.length), block);
    }

    private static byte[] gzip(byte[] body) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(bytes)) {
            gzip.write(body);
        }
        return bytes.toByteArray();
    }

    private static byte[] bigEndian(int value) {
        return ByteBuffer.allocate(Integer.BYTES).putInt(value).array();
    }

    private static byte[] withoutLength(byte[] bytes) {
        return Arrays.copyOfRange(bytes, Math.min(Integer.BYTES, bytes.length), bytes.length);
    }

    private static byte[] join(byte[] first, byte[] second) {
        return ByteBuffer.allocate(first.length + second.length)
                .put(first)
                .put(second)
                .array();
    }

    @SafeVarargs
    private <T> T pick(T... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
