package dev.sinter.format.parquet.write;

import dev.sinter.format.parquet.encode.ByteOutput;
import dev.sinter.format.parquet.encode.LevelEncoder;
import dev.sinter.format.parquet.encode.ValueEncoder;
import dev.sinter.format.parquet.file.Thrift;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnChunk;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnIndex;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnMetaData;
import dev.sinter.format.parquet.shaded.parquet.format.DataPageHeader;
import dev.sinter.format.parquet.shaded.parquet.format.DictionaryPageHeader;
import dev.sinter.format.parquet.shaded.parquet.format.Encoding;
import dev.sinter.format.parquet.shaded.parquet.format.OffsetIndex;
import dev.sinter.format.parquet.shaded.parquet.format.PageEncodingStats;
import dev.sinter.format.parquet.shaded.parquet.format.PageHeader;
import dev.sinter.format.parquet.shaded.parquet.format.PageLocation;
import dev.sinter.format.parquet.shaded.parquet.format.PageType;
import dev.sinter.format.parquet.shaded.parquet.format.Type;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.Vector;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Cuts the entries of one leaf into pages, and holds those until their row group ends. */
final class ChunkWriter {
    private final FileColumn.Leaf leaf;
    private final PageBuilder builder;
    private final WriteOptions options;
    private final ValueEncoder values;
    private final LevelEncoder repetitions;
    private final LevelEncoder definitions;
    private final ChunkStatistics statistics;
    private final List<byte[]> pages = new ArrayList<>();

    /** The offsets count from the first data page, until the chunk has its place in the file. */
    private final List<PageLocation> locations = new ArrayList<>();

    private final Map<Encoding, Integer> pagesByEncoding = new EnumMap<>(Encoding.class);
    private long storedBytes;
    private long expandedBytes;
    private long entries;
    private long rows;
    private int pageEntries;
    private int pageValues;
    private int pageRows;

    ChunkWriter(FileColumn.Leaf leaf, PageBuilder builder, WriteOptions options) {
        this.leaf = leaf;
        this.builder = builder;
        this.options = options;
        this.values = ValueEncoder.of(leaf.type());
        this.repetitions = new LevelEncoder(leaf.repetitionLevel());
        this.definitions = new LevelEncoder(leaf.definitionLevel());
        this.statistics = new ChunkStatistics(
                values::compare, leaf.physicalType() == Type.FLOAT || leaf.physicalType() == Type.DOUBLE);
    }

    long heapBytes() {
        return storedBytes + values.heapBytes() + repetitions.heapBytes() + definitions.heapBytes();
    }

    /** Adds the entries of whole rows. */
    void write(Vector vector, Entries source) throws IOException {
        for (int from = 0, to; from < source.count; from = to) {
            to = endOfPiece(vector, source, from);
            add(vector, source, from, to);
            if (pageRows >= options.pageRows()
                    || pageEntries >= options.pageBytes() / Long.BYTES
                    || values.isFull(options.pageBytes())) {
                endPage();
            }
        }
    }

    /** Returns where the rows end that may be added before the size of the page is looked at again. */
    private int endOfPiece(Vector vector, Entries source, int from) {
        int to = (int) Math.min(
                source.count, (long) from + Math.min(options.pageRows() - pageRows, options.pageBytes() / Long.BYTES));
        if (vector instanceof BytesVector strings) {
            long bytes = 0;
            int end = from;
            for (; end < to && bytes < options.pageBytes(); end++) {
                bytes += source.positions[end] == Entries.ENDED ? 0 : strings.lengths()[source.positions[end]];
            }
            to = end;
        }
        while (to < source.count && source.repetitions[to] > 0) {
            to++;
        }
        return to;
    }

    private void add(Vector vector, Entries source, int from, int to) {
        pageEntries += to - from;
        pageRows += to - from;
        if (leaf.repetitionLevel() > 0) {
            repetitions.add(source.repetitions, from, to - from);
            for (int i = from; i < to; i++) {
                pageRows -= -source.repetitions[i] >>> 31;
            }
        }
        if (!source.anyEnded) {
            definitions.addMax(to - from);
            values.add(vector, source.positions, from, to);
            pageValues += to - from;
            return;
        }
        int[] levels = builder.levels(to - from);
        int[] positions = builder.positions(to - from);
        int count = 0;
        for (int i = from; i < to; i++) {
            int position = source.positions[i];
            levels[i - from] = position == Entries.ENDED ? source.definitions[i] : leaf.definitionLevel();
            positions[count] = position;
            count += ~position >>> 31;
        }
        definitions.add(levels, 0, to - from);
        values.add(vector, positions, 0, count);
        pageValues += count;
    }

    private void endPage() throws IOException {
        ByteOutput body = builder.start();
        repetitions.writePage(body);
        definitions.writePage(body);
        ValueEncoder.EncodedPage encoded = values.writePage(body, options.pageBytes());
        long offset = storedBytes;
        byte[] page = store(new PageHeader()
                .setType(PageType.DATA_PAGE)
                .setData_page_header(new DataPageHeader(pageEntries, encoded.encoding(), Encoding.RLE, Encoding.RLE)));
        pages.add(page);
        locations.add(new PageLocation(offset, page.length, rows));
        pagesByEncoding.merge(encoded.encoding(), 1, Integer::sum);
        statistics.addPage(pageEntries, pageValues, encoded.bounds());
        entries += pageEntries;
        rows += pageRows;
        pageEntries = 0;
        pageValues = 0;
        pageRows = 0;
    }

    private byte[] store(PageHeader header) throws IOException {
        byte[] page = builder.finish(header);
        storedBytes += page.length;
        expandedBytes += page.length - header.getCompressed_page_size() + header.getUncompressed_page_size();
        return page;
    }

    /** Writes the chunk, whose leaf has this path in the stored schema. */
    WrittenChunk finish(FileOutput out, List<String> path) throws IOException {
        if (pageEntries > 0) {
            endPage();
        }
        ColumnMetaData metadata = new ColumnMetaData();
        Set<Encoding> encodings = EnumSet.of(Encoding.RLE);
        int size = values.writeDictionary(builder.start());
        if (size > 0) {
            metadata.setDictionary_page_offset(out.position());
            metadata.addToEncoding_stats(new PageEncodingStats(PageType.DICTIONARY_PAGE, Encoding.PLAIN, 1));
            encodings.add(Encoding.PLAIN);
            out.write(store(new PageHeader()
                    .setType(PageType.DICTIONARY_PAGE)
                    .setDictionary_page_header(new DictionaryPageHeader(size, Encoding.PLAIN))));
        }
        long start = out.position();
        for (byte[] page : pages) {
            out.write(page);
        }
        locations.forEach(location -> location.setOffset(start + location.getOffset()));
        pagesByEncoding.forEach((encoding, count) ->
                metadata.addToEncoding_stats(new PageEncodingStats(PageType.DATA_PAGE, encoding, count)));
        encodings.addAll(pagesByEncoding.keySet());
        metadata.setType(leaf.physicalType())
                .setEncodings(List.copyOf(encodings))
                .setPath_in_schema(path)
                .setCodec(builder.codec())
                .setNum_values(entries)
                .setTotal_uncompressed_size(expandedBytes)
                .setTotal_compressed_size(storedBytes)
                .setData_page_offset(start)
                .setStatistics(statistics.ofChunk());
        ColumnIndex index = statistics.ofPages();
        return new WrittenChunk(
                new ColumnChunk().setMeta_data(metadata),
                index == null ? null : Thrift.toBytes(index),
                Thrift.toBytes(new OffsetIndex(locations)));
    }
}
