package dev.sinter.format.orc.file;

import dev.sinter.SinterException;
import dev.sinter.format.orc.shaded.orc.OrcProto.CompressionKind;
import dev.sinter.format.orc.shaded.orc.OrcProto.PostScript;
import dev.sinter.format.orc.shaded.protobuf.Parser;
import dev.sinter.spi.format.Storage;
import java.io.Closeable;
import java.io.IOException;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** An open file, with the codec and the work space that its streams share. It serves one thread. */
public final class OpenFile implements Closeable {
    private static final int DEFAULT_BLOCK_SIZE = 256 << 10;
    private static final int MAX_BLOCK_SIZE = 32 << 20;
    private static final int MAX_MESSAGE_SIZE = 256 << 20;

    private final Storage.Entry entry;
    private final Storage.Input input;
    private final LongConsumer bytesRead;

    private CompressionKind compression = CompressionKind.NONE;
    private int blockSize = DEFAULT_BLOCK_SIZE;
    private @Nullable Decompressor decompressor;
    private byte[] chunk = {};
    private byte[] block = {};

    /** The last bytes of the file, once they have been read. They hold the footer, and all of a tiny file. */
    private byte[] ending = {};

    public OpenFile(Storage storage, Storage.Entry entry, LongConsumer bytesRead) throws IOException {
        this.entry = entry;
        this.bytesRead = bytesRead;
        try {
            this.input = storage.open(entry);
        } catch (RuntimeException e) {
            throw ReadErrors.ofStorage(entry.location(), e);
        }
    }

    public String location() {
        return entry.location();
    }

    long size() {
        return entry.size();
    }

    /** Takes the codec from a postscript. */
    void configure(PostScript postScript) throws DamageException {
        // Protobuf files an enum constant that it does not know under the unknown fields.
        if (postScript.getUnknownFields().hasField(PostScript.COMPRESSION_FIELD_NUMBER)) {
            throw unsupportedCodec("its unknown codec");
        }
        compression = postScript.getCompression();
        if (compression == CompressionKind.BROTLI) {
            throw unsupportedCodec("the brotli codec");
        }
        if (isCompressed() && postScript.hasCompressionBlockSize()) {
            long size = postScript.getCompressionBlockSize();
            if (size <= 0 || size > MAX_BLOCK_SIZE) {
                throw new DamageException("it claims compression blocks of " + size + " bytes");
            }
            blockSize = (int) size;
        }
    }

    private SinterException unsupportedCodec(String codec) {
        return ReadErrors.unsupported(location(), codec, "Write the file with zstd, zlib, snappy, lz4 or lzo.");
    }

    boolean isCompressed() {
        return compression != CompressionKind.NONE;
    }

    /** Returns the most bytes that a chunk expands to. */
    int blockSize() {
        return blockSize;
    }

    byte[] readEnding(int length) throws IOException {
        byte[] bytes = new byte[length];
        read(size() - length, bytes, 0, length);
        ending = bytes;
        return bytes;
    }

    void read(long position, byte[] target, int offset, int length) throws IOException {
        long intoEnding = position - (size() - ending.length);
        if (intoEnding >= 0) {
            System.arraycopy(ending, (int) intoEnding, target, offset, length);
            return;
        }
        try {
            input.read(position, target, offset, length);
        } catch (RuntimeException e) {
            throw ReadErrors.ofStorage(location(), e);
        }
        bytesRead.accept(length);
    }

    void expect(long position, long length) {
        input.expect(position, length);
    }

    /** Reads bytes into an array that is valid until the next call. */
    byte[] readChunk(long position, int length) throws IOException {
        if (chunk.length < length) {
            chunk = new byte[length + length / 2];
        }
        read(position, chunk, 0, length);
        return chunk;
    }

    /** Returns an array with room for a block, which is valid until the next call. */
    byte[] spareBlock() {
        if (block.length < blockSize) {
            block = new byte[blockSize];
        }
        return block;
    }

    int expand(byte[] compressed, int length, byte[] target, int offset) throws DamageException {
        if (decompressor == null) {
            decompressor = Decompressor.of(compression);
        }
        return length == 0 ? 0 : decompressor.expand(compressed, length, target, offset, blockSize);
    }

    /** Reads a range that holds one message of metadata. */
    <T> T parse(Parser<T> parser, long position, long length) throws IOException {
        StreamInput stream = new StreamInput(this, position, length);
        if (length > MAX_MESSAGE_SIZE || stream.fill(MAX_MESSAGE_SIZE)) {
            throw new DamageException("it claims more than " + (MAX_MESSAGE_SIZE >> 20) + " MB of metadata");
        }
        return parser.parseFrom(stream.bytes(), stream.position(), stream.available());
    }

    @Override
    public void close() throws IOException {
        if (decompressor != null) {
            decompressor.close();
            decompressor = null;
        }
        input.close();
    }
}
