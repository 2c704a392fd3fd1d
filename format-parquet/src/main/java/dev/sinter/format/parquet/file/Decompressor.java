package dev.sinter.format.parquet.file;

import com.github.luben.zstd.ZstdDecompressCtx;
import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.ZstdLibrary;
import dev.sinter.format.parquet.decode.SnappyDecoder;
import dev.sinter.format.parquet.shaded.airlift.compress.lz4.Lz4Decompressor;
import dev.sinter.format.parquet.shaded.parquet.format.CompressionCodec;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Decompresses pages, from array to array. It serves one thread, and may hold native memory. */
public final class Decompressor implements AutoCloseable {
    private @Nullable ZstdDecompressCtx zstd;

    Decompressor() {}

    public static boolean supports(CompressionCodec codec) {
        return codec != CompressionCodec.BROTLI && codec != CompressionCodec.LZO;
    }

    /** Returns a size that no {@code length} bytes of a codec can expand beyond. */
    public static long maxSize(CompressionCodec codec, int length) {
        return length
                * switch (codec) {
                    case UNCOMPRESSED -> 1L;
                    case SNAPPY -> 22L;
                    case LZ4, LZ4_RAW -> 255L;
                    case GZIP -> 1032L;
                    default -> 32_768L;
                };
    }

    /** Returns how many bytes after a page its array needs for expanding {@code length} bytes, besides the padding. */
    public static int workSpace(CompressionCodec codec, int length) {
        return codec == CompressionCodec.SNAPPY ? SnappyDecoder.workSpace(length) : 0;
    }

    /** Decompresses a range of {@code source} to exactly {@code size} bytes, after which the target has {@link #workSpace}. */
    public void decompress(
            CompressionCodec codec, byte[] source, int start, int length, byte[] target, int offset, int size)
            throws DamageException {
        int found = switch (codec) {
            case SNAPPY -> SnappyDecoder.decode(source, start, length, target, offset, size);
            case ZSTD -> zstd().decompressByteArray(target, offset, size, source, start, length);
            case GZIP -> gunzip(source, start, length, target, offset, size);
            case LZ4_RAW -> new Lz4Decompressor().decompress(source, start, length, target, offset, size);
            case LZ4 -> decompressOldLz4(source, start, length, target, offset, size);
            default -> throw new IllegalArgumentException("no decompressor for " + codec);
        };
        if (found != size) {
            throw new DamageException("a page does not expand to the size that it claims");
        }
    }

    private ZstdDecompressCtx zstd() {
        if (zstd == null) {
            ZstdLibrary.require();
            zstd = new ZstdDecompressCtx();
        }
        return zstd;
    }

    private static int gunzip(byte[] source, int start, int length, byte[] target, int offset, int size)
            throws DamageException {
        try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(source, start, length), 1 << 14)) {
            int found = in.readNBytes(target, offset, size);
            // Only a read at the end checks the sum.
            return in.read() < 0 ? found : -1;
        } catch (IOException e) {
            throw new DamageException("a gzip page is damaged (" + e.getMessage() + ")");
        }
    }

    /**
     * Under this codec's name, Hadoop writes frames that each have a size and then blocks with their lengths, and others
     * wrote a bare block. That starts with a count of literals in its highest bits, which would be an absurd size.
     */
    private static int decompressOldLz4(byte[] source, int start, int length, byte[] target, int offset, int size) {
        Lz4Decompressor lz4 = new Lz4Decompressor();
        ByteBuffer frames = ByteBuffer.wrap(source, start, length);
        if (length < 2 * Integer.BYTES || Integer.compareUnsigned(frames.getInt(start), size) > 0) {
            return lz4.decompress(source, start, length, target, offset, size);
        }
        int found = 0;
        while (frames.hasRemaining()) {
            for (int frameEnd = found + frames.getInt(); found < frameEnd; ) {
                int blockLength = frames.getInt();
                found += lz4.decompress(source, frames.position(), blockLength, target, offset + found, size - found);
                frames.position(frames.position() + blockLength);
            }
        }
        return found;
    }

    @Override
    public void close() {
        if (zstd != null) {
            zstd.close();
            zstd = null;
        }
    }
}
