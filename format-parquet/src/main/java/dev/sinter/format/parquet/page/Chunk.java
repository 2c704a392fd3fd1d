package dev.sinter.format.parquet.page;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.parquet.file.Decompressor;
import dev.sinter.format.parquet.file.OpenFile;
import dev.sinter.format.parquet.file.Thrift;
import dev.sinter.format.parquet.schema.FileColumn;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnChunk;
import dev.sinter.format.parquet.shaded.parquet.format.ColumnMetaData;
import dev.sinter.format.parquet.shaded.parquet.format.CompressionCodec;
import dev.sinter.format.parquet.shaded.parquet.format.Encoding;
import dev.sinter.format.parquet.shaded.parquet.format.OffsetIndex;
import dev.sinter.format.parquet.shaded.parquet.format.PageLocation;
import dev.sinter.format.parquet.shaded.parquet.format.PageType;
import dev.sinter.format.parquet.shaded.parquet.format.RowGroup;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One leaf of one row group, in an open file. */
public record Chunk(OpenFile file, FileColumn.Leaf leaf, ColumnChunk stored, long rows) {
    public static Chunk of(OpenFile file, RowGroup group, FileColumn.Leaf leaf) {
        return new Chunk(file, leaf, group.getColumns().get(leaf.index()), group.getNum_rows());
    }

    /** Names what keeps the pages from being read, if anything does. */
    public @Nullable String unsupportedFeature() {
        if (stored.isSetCrypto_metadata() || !stored.isSetMeta_data()) {
            return "encryption";
        }
        if (stored.isSetFile_path() && !stored.getFile_path().isEmpty()) {
            return "data in another file";
        }
        CompressionCodec codec = metadata().getCodec();
        return Decompressor.supports(codec) ? null : "the " + codec.name().toLowerCase(Locale.ROOT) + " codec";
    }

    public ColumnMetaData metadata() {
        return stored.getMeta_data();
    }

    /** Returns where the first page starts. Writers give 0 for an offset that they do not know. */
    public long start() {
        long dictionary = metadata().getDictionary_page_offset();
        long data = metadata().getData_page_offset();
        return dictionary > 0 && (dictionary < data || data == 0) ? dictionary : data;
    }

    public void expectAllPages() {
        file.input().expect(start(), metadata().getTotal_compressed_size());
    }

    /** Returns whether the footer shows that every value is in the dictionary. */
    public boolean hasOnlyIds() {
        if (metadata().getEncoding_statsSize() > 0) {
            return metadata().getEncoding_stats().stream()
                    .allMatch(pages ->
                            pages.getPage_type() == PageType.DICTIONARY_PAGE || Page.holdsIds(pages.getEncoding()));
        }
        // The newer name for ids comes with a PLAIN dictionary, so beside it PLAIN would prove nothing.
        return metadata().getEncodings().contains(Encoding.PLAIN_DICTIONARY)
                && metadata().getEncodings().stream()
                        .allMatch(used -> used == Encoding.PLAIN_DICTIONARY
                                || used == Encoding.RLE
                                || used == Encoding.BIT_PACKED);
    }

    /** Reads where each data page lies, and its first row. The list is empty if the chunk has no offset index. */
    public List<PageLocation> readPageLocations() throws IOException {
        if (!stored.isSetOffset_index_offset() || stored.getOffset_index_length() == 0) {
            return List.of();
        }
        String what = "the offset index of column " + leaf.name();
        List<PageLocation> pages = Thrift.read(
                        new OffsetIndex(),
                        file.input(),
                        stored.getOffset_index_offset(),
                        stored.getOffset_index_length(),
                        what)
                .getPage_locations();
        for (int i = 0; i < pages.size(); i++) {
            long row = pages.get(i).getFirst_row_index();
            boolean follows = i == 0
                    ? row == 0
                    : row >= pages.get(i - 1).getFirst_row_index()
                            && pages.get(i).getOffset() > pages.get(i - 1).getOffset();
            if (!follows || row > rows) {
                throw new DamageException(what + " is out of order");
            }
        }
        return pages;
    }
}
