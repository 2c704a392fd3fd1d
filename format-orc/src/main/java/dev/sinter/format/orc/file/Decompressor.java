package dev.sinter.format.orc.file;

import com.github.luben.zstd.ZstdDecompressCtx;
import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.ZstdLibrary;
import dev.sinter.format.orc.shaded.airlift.compress.lz4.Lz4Decompressor;
import dev.sinter.format.orc.shaded.airlift.compress.lzo.LzoDecompressor;
import dev.sinter.format.orc.shaded.airlift.compress.snappy.SnappyDecompressor;
import dev.sinter.format.orc.shaded.orc.OrcProto.CompressionKind;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Decompresses the chunks of one codec, from array to array. It serves one thread, and may hold native memory. */
interface Decompressor extends AutoCloseable {
    /** Decompresses the first {@code length} bytes of {@code chunk} into at most {@code room} bytes; returns how many. */
    int decompress(byte[] chunk, int length, byte[] target, int offset, int room) throws DamageException;

    @Override
    default void close() {}

    static Decompressor of(CompressionKind kind) {
        return switch (kind) {
            case ZLIB -> new Zlib();
            case ZSTD -> {
                ZstdLibrary.require();
                yield new Zstd();
            }
            default -> PureJava.of(kind);
        };
    }

    final class Zlib implements Decompressor {
        private final Inflater inflater = new Inflater(true);

        @Override
        public int decompress(byte[] chunk, int length, byte[] target, int offset, int room) throws DamageException {
            inflater.reset();
            inflater.setInput(chunk, 0, length);
            try {
                int size = inflater.inflate(target, offset, room);
                if (!inflater.finished() && (inflater.inflate(new byte[1]) > 0 || !inflater.finished())) {
                    throw new DamageException("a zlib chunk is cut short or too long");
                }
                return size;
            } catch (DataFormatException e) {
                throw new DamageException("a zlib chunk is damaged (" + e.getMessage() + ")");
            }
        }

        @Override
        public void close() {
            inflater.end();
        }
    }

    final class Zstd implements Decompressor {
        private final ZstdDecompressCtx context = new ZstdDecompressCtx();

        @Override
        public int decompress(byte[] chunk, int length, byte[] target, int offset, int room) {
            return context.decompressByteArray(target, offset, room, chunk, 0, length);
        }

        @Override
        public void close() {
            context.close();
        }
    }

    record PureJava(dev.sinter.format.orc.shaded.airlift.compress.Decompressor codec) implements Decompressor {
        static Decompressor of(CompressionKind kind) {
            return new PureJava(
                    switch (kind) {
                        case SNAPPY -> new SnappyDecompressor();
                        case LZO -> new LzoDecompressor();
                        case LZ4 -> new Lz4Decompressor();
                        default -> throw new IllegalArgumentException("no codec for " + kind);
                    });
        }

        @Override
        public int decompress(byte[] chunk, int length, byte[] target, int offset, int room) {
            return codec.decompress(chunk, 0, length, target, offset, room);
        }
    }
}
