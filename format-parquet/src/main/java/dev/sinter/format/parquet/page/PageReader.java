package dev.sinter.format.parquet.page;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.parquet.decode.BitPacking;
import dev.sinter.format.parquet.decode.ByteInput;
import dev.sinter.format.parquet.decode.ByteStreamSplit;
import dev.sinter.format.parquet.decode.HybridDecoder;
import dev.sinter.format.parquet.file.BufferPool;
import dev.sinter.format.parquet.file.Decompressor;
import dev.sinter.format.parquet.file.RangeInput;
import dev.sinter.format.parquet.file.Thrift;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.shaded.parquet.format.CompressionCodec;
import dev.sinter.format.parquet.shaded.parquet.format.DataPageHeader;
import dev.sinter.format.parquet.shaded.parquet.format.DataPageHeaderV2;
import dev.sinter.format.parquet.shaded.parquet.format.DictionaryPageHeader;
import dev.sinter.format.parquet.shaded.parquet.format.Encoding;
import dev.sinter.format.parquet.shaded.parquet.format.PageHeader;
import dev.sinter.format.parquet.shaded.parquet.format.PageType;
import dev.sinter.format.parquet.shaded.parquet.format.Type;
import java.io.IOException;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Reads the pages of one chunk in order. A page that is passed over costs its header, or with an index nothing. */
public final class PageReader {
    /** Enough for a header with short statistics. */
    private static final int READ_AHEAD = 512;

    private static final int BYTES_PER_DICTIONARY_VALUE = 12;

    private final Chunk chunk;
    private final boolean needsValues;
    private final RangeInput input;
    private final String headerName;
    private boolean begun;

    /** Whether the first page was passed over unseen, so that a dictionary would have to be fetched. */
    private boolean startedLate;

    private @Nullable Page dictionary;

    /** The header of the next data page, once it has been read, and where it lies. */
    private @Nullable PageHeader next;

    private long nextPosition;

    /** Without {@code needsValues}, only levels are expanded where they lie apart, and no dictionary is read. */
    public PageReader(Chunk chunk, boolean needsValues) throws DamageException {
        String name = "column " + chunk.leaf().name();
        this.chunk = chunk;
        this.needsValues = needsValues;
        this.input = new RangeInput(
                chunk.file().input(), chunk.start(), chunk.metadata().getTotal_compressed_size(), READ_AHEAD, name);
        this.headerName = "a page header of " + name;
    }

    /** Returns the dictionary page, if the chunk starts with one. */
    public @Nullable Page dictionary() throws IOException {
        if (startedLate) {
            startedLate = false;
            dictionary = new PageReader(chunk, needsValues).dictionary();
        }
        begin();
        return dictionary;
    }

    /** Returns how many entries the dictionary has, by its header alone, or 0 if there is none. */
    public static int dictionarySize(Chunk chunk) throws IOException {
        DictionaryPageHeader header = new PageReader(chunk, false).readHeader().getDictionary_page_header();
        return header == null ? 0 : Math.max(0, header.getNum_values());
    }

    private void begin() throws IOException {
        if (!begun && input.remaining() > 0) {
            begun = true;
            long position = input.position();
            PageHeader header = readHeader();
            if (header.getType() == PageType.DICTIONARY_PAGE && needsValues) {
                dictionary = loadDictionary(header, position);
            } else {
                accept(header, position);
            }
        }
    }

    /** Returns how many entries the next data page has, or 0 at the end of the chunk. */
    public int peekEntries() throws IOException {
        begin();
        while (next == null && input.remaining() > 0) {
            long position = input.position();
            PageHeader header = readHeader();
            if (header.getType() == PageType.DICTIONARY_PAGE) {
                throw damage("has a dictionary that is not its first page");
            }
            accept(header, position);
        }
        return next == null ? 0 : entries(next);
    }

    public Page read() throws IOException {
        PageHeader header = takeHeader();
        return header.getType() == PageType.DATA_PAGE ? loadVersion1(header) : loadVersion2(header);
    }

    public void skip() throws IOException {
        skipBody(takeHeader());
    }

    /** Moves to the data page at a position that the offset index gave. */
    public void seek(long position) throws DamageException {
        startedLate |= !begun;
        begun = true;
        if (next == null || position != nextPosition) {
            next = null;
            input.seek(position);
        }
    }

    private PageHeader takeHeader() throws IOException {
        peekEntries();
        PageHeader header = next;
        if (header == null) {
            throw damage("ends before its row group does");
        }
        next = null;
        return header;
    }

    private PageHeader readHeader() throws IOException {
        PageHeader header = Thrift.read(new PageHeader(), input, headerName);
        input.require(header.getCompressed_page_size());
        return header;
    }

    /** Makes a page the next, unless it has nothing to give. */
    private void accept(PageHeader header, long position) throws DamageException {
        if (entries(header) > 0) {
            next = header;
            nextPosition = position;
        } else {
            skipBody(header);
        }
    }

    private void skipBody(PageHeader header) throws DamageException {
        input.seek(input.position() + header.getCompressed_page_size());
    }

    private int entries(PageHeader header) throws DamageException {
        int entries = switch (header.getType()) {
            case DATA_PAGE ->
                header.isSetData_page_header() ? header.getData_page_header().getNum_values() : -1;
            case DATA_PAGE_V2 ->
                header.isSetData_page_header_v2()
                        ? header.getData_page_header_v2().getNum_values()
                        : -1;
            case DICTIONARY_PAGE, INDEX_PAGE -> 0;
        };
        if (entries < 0 || entries > chunk.metadata().getNum_values()) {
            throw damage("has a page with an impossible number of values");
        }
        return entries;
    }

    private Page loadDictionary(PageHeader header, long position) throws IOException {
        DictionaryPageHeader details = header.getDictionary_page_header();
        if (details == null
                || (details.getEncoding() != Encoding.PLAIN && details.getEncoding() != Encoding.PLAIN_DICTIONARY)) {
            throw damage("has a dictionary that is not PLAIN");
        }
        ByteInput body = load(header, 0, true);
        FileColumn.Leaf leaf = chunk.leaf();
        long leastBits = leaf.physicalType() == Type.BOOLEAN ? 1 : leaf.width() == 0 ? Integer.SIZE : 8L * leaf.width();
        if (details.getNum_values() < 0 || details.getNum_values() > 8L * body.remaining() / leastBits) {
            throw damage("has a dictionary with more values than bytes");
        }
        chunk.file().buffers().reserve((long) details.getNum_values() * BYTES_PER_DICTIONARY_VALUE);
        HybridDecoder none = new HybridDecoder(body, 0);
        return new Page(position, details.getNum_values(), none, none, Encoding.PLAIN, body);
    }

    private Page loadVersion1(PageHeader header) throws IOException {
        DataPageHeader details = header.getData_page_header();
        int entries = details.getNum_values();
        ByteInput body = load(header, 0, true);
        HybridDecoder repetitions = levels(
                body, details.getRepetition_level_encoding(), chunk.leaf().repetitionLevel(), entries);
        HybridDecoder definitions = levels(
                body, details.getDefinition_level_encoding(), chunk.leaf().definitionLevel(), entries);
        return page(entries, repetitions, definitions, details.getEncoding(), body);
    }

    private HybridDecoder levels(ByteInput body, Encoding encoding, int maxLevel, int entries) throws DamageException {
        int width = BitPacking.widthOf(maxLevel);
        if (width == 0) {
            return new HybridDecoder(body, 0);
        }
        return switch (encoding) {
            case RLE -> new HybridDecoder(body.sliceWithLength(), width);
            case BIT_PACKED -> HybridDecoder.ofBitPacked(body, width, entries);
            default -> throw damage("has levels in the encoding " + encoding);
        };
    }

    private Page loadVersion2(PageHeader header) throws IOException {
        DataPageHeaderV2 details = header.getData_page_header_v2();
        int repetitionBytes = details.getRepetition_levels_byte_length();
        int definitionBytes = details.getDefinition_levels_byte_length();
        int levelBytes = repetitionBytes + definitionBytes;
        if ((repetitionBytes | definitionBytes | levelBytes) < 0 || levelBytes > header.getCompressed_page_size()) {
            throw damage("has a page that is shorter than its levels");
        }
        ByteInput body =
                needsValues ? load(header, levelBytes, details.isIs_compressed()) : loadLevels(header, levelBytes);
        return page(
                details.getNum_values(),
                new HybridDecoder(
                        body.slice(repetitionBytes),
                        BitPacking.widthOf(chunk.leaf().repetitionLevel())),
                new HybridDecoder(
                        body.slice(definitionBytes),
                        BitPacking.widthOf(chunk.leaf().definitionLevel())),
                details.getEncoding(),
                body);
    }

    private Page page(
            int entries, HybridDecoder repetitions, HybridDecoder definitions, Encoding encoding, ByteInput values)
            throws IOException {
        int width = chunk.leaf().width();
        if (encoding == Encoding.BYTE_STREAM_SPLIT && width > 0 && needsValues) {
            BufferPool buffers = chunk.file().buffers();
            byte[] spare = buffers.take(values.remaining());
            ByteStreamSplit.join(values, width, spare);
            buffers.give(spare);
            encoding = Encoding.PLAIN;
        }
        return new Page(nextPosition, entries, repetitions, definitions, encoding, values);
    }

    private ByteInput loadLevels(PageHeader header, int length) throws IOException {
        byte[] levels = chunk.file().buffers().take(length);
        input.read(levels, 0, length);
        input.seek(input.position() + header.getCompressed_page_size() - length);
        return new ByteInput(levels, 0, length);
    }

    /** Reads a page's body, of which the first {@code plainBytes} are never compressed. */
    private ByteInput load(PageHeader header, int plainBytes, boolean compressed) throws IOException {
        BufferPool buffers = chunk.file().buffers();
        CompressionCodec codec = chunk.metadata().getCodec();
        int length = header.getCompressed_page_size();
        byte[] stored = buffers.take(length);
        input.read(stored, 0, length);
        if (header.isSetCrc() && header.getCrc() != checksum(stored, length)) {
            throw damage("has a page that does not match its checksum");
        }
        int size = header.getUncompressed_page_size();
        if (!compressed || codec == CompressionCodec.UNCOMPRESSED || length == plainBytes) {
            return new ByteInput(stored, 0, length);
        }
        if (size == plainBytes) {
            return new ByteInput(stored, 0, size);
        }
        if (size < plainBytes || size - plainBytes > Decompressor.maxSize(codec, length - plainBytes)) {
            throw damage("has a page of " + length + " bytes that claims to expand to " + size);
        }
        byte[] expanded = buffers.take((long) size + Decompressor.workSpace(codec, length));
        System.arraycopy(stored, 0, expanded, 0, plainBytes);
        chunk.file()
                .decompressor()
                .decompress(codec, stored, plainBytes, length - plainBytes, expanded, plainBytes, size - plainBytes);
        buffers.give(stored);
        return new ByteInput(expanded, 0, size);
    }

    /** Returns the checksum of a page whose body, as it is stored, starts an array. */
    public static int checksum(byte[] stored, int length) {
        CRC32 sum = new CRC32();
        sum.update(stored, 0, length);
        return (int) sum.getValue();
    }

    private DamageException damage(String clause) {
        return new DamageException("column " + chunk.leaf().name() + " " + clause);
    }
}
