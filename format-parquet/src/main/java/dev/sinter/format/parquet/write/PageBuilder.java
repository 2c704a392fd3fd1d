package dev.sinter.format.parquet.write;

import com.github.luben.zstd.Zstd;
import dev.sinter.files.io.ZstdLibrary;
import dev.sinter.format.parquet.encode.ByteOutput;
import dev.sinter.format.parquet.file.Thrift;
import dev.sinter.format.parquet.page.PageReader;
import dev.sinter.format.parquet.shaded.airlift.compress.Compressor;
import dev.sinter.format.parquet.shaded.airlift.compress.lz4.Lz4Compressor;
import dev.sinter.format.parquet.shaded.airlift.compress.snappy.SnappyCompressor;
import dev.sinter.format.parquet.shaded.parquet.format.CompressionCodec;
import dev.sinter.format.parquet.shaded.parquet.format.PageHeader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** Compresses pages and gives them their headers. All the columns of a file share its work space. */
final class PageBuilder {
    private static final int ZSTD_LEVEL = 3;

    private final CompressionCodec codec;
    private final @Nullable Compressor compressor;
    private final ByteOutput body = new ByteOutput();
    private final ByteOutput compressed = new ByteOutput();
    private int[] levels = {};
    private int[] positions = {};

    PageBuilder(CompressionCodec codec) {
        this.codec = codec;
        this.compressor = switch (codec) {
            case SNAPPY -> new SnappyCompressor();
            case LZ4_RAW -> new Lz4Compressor();
            default -> null;
        };
    }

    CompressionCodec codec() {
        return codec;
    }

    /** Returns work space for the definition levels of some entries. */
    int[] levels(int entries) {
        if (levels.length < entries) {
            levels = new int[entries + entries / 8];
        }
        return levels;
    }

    /** Returns work space for the positions of some entries. */
    int[] positions(int entries) {
        if (positions.length < entries) {
            positions = new int[entries + entries / 8];
        }
        return positions;
    }

    /** Returns the empty body of a new page. */
    ByteOutput start() {
        body.truncate(0);
        return body;
    }

    /** Completes a header with the sizes and the checksum of the body, and returns the page as it is stored. */
    byte[] finish(PageHeader header) throws IOException {
        ByteOutput stored = compress();
        header.setUncompressed_page_size(body.size())
                .setCompressed_page_size(stored.size())
                .setCrc(PageReader.checksum(stored.bytes(), stored.size()));
        byte[] head = Thrift.toBytes(header);
        byte[] page = Arrays.copyOf(head, head.length + stored.size());
        System.arraycopy(stored.bytes(), 0, page, head.length, stored.size());
        return page;
    }

    private ByteOutput compress() throws IOException {
        compressed.truncate(0);
        if (compressor != null) {
            compressed.extend(compressor.maxCompressedLength(body.size()));
            compressed.truncate(
                    compressor.compress(body.bytes(), 0, body.size(), compressed.bytes(), 0, compressed.size()));
        } else if (codec == CompressionCodec.ZSTD) {
            ZstdLibrary.require();
            compressed.extend(Zstd.compressBound(body.size()));
            compressed.truncate((int) Zstd.compressByteArray(
                    compressed.bytes(), 0, compressed.size(), body.bytes(), 0, body.size(), ZSTD_LEVEL));
        } else if (codec == CompressionCodec.GZIP) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            try (OutputStream gzip = new GZIPOutputStream(bytes, 1 << 14)) {
                gzip.write(body.bytes(), 0, body.size());
            }
            compressed.write(bytes.toByteArray(), 0, bytes.size());
        } else {
            return body;
        }
        return compressed;
    }
}
