package dev.sinter.format.orc.file;

import dev.sinter.SinterException;
import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.InputFile;
import dev.sinter.files.io.ReadErrors;
import dev.sinter.format.orc.shaded.orc.OrcProto.CompressionKind;
import dev.sinter.format.orc.shaded.orc.OrcProto.PostScript;
import dev.sinter.format.orc.shaded.protobuf.InvalidProtocolBufferException;
import dev.sinter.format.orc.shaded.protobuf.Parser;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** An open file, with the codec and the work space that its streams share. It serves one thread. */
public final class OpenFile implements Closeable {
    private static final int DEFAULT_BLOCK_SIZE = 256 << 10;
    private static final int MAX_BLOCK_SIZE = 32 << 20;
    private static final int MAX_MESSAGE_SIZE = 256 << 20;

    private final InputFile input;
    private CompressionKind compression = CompressionKind.NONE;
    private int blockSize = DEFAULT_BLOCK_SIZE;
    private @Nullable Decompressor decompressor;
    private byte[] chunk = {};
    private byte[] block = {};

    /** Closing this leaves the input open. */
    public OpenFile(InputFile input) {
        this.input = input;
    }

    public String location() {
        return input.location();
    }

    long size() {
        return input.size();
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

    byte[] readTail(int length) throws IOException {
        return input.readTail(length);
    }

    void read(long position, byte[] target, int offset, int length) throws IOException {
        input.read(position, target, offset, length);
    }

    void retain(long bytes) {
        input.retain(bytes);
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

    int decompress(byte[] compressed, int length, byte[] target, int offset) throws DamageException {
        if (decompressor == null) {
            decompressor = Decompressor.of(compression);
        }
        return length == 0 ? 0 : decompressor.decompress(compressed, length, target, offset, blockSize);
    }

    /** Reads a range that holds one message of metadata. */
    <T> T parse(Parser<T> parser, long position, long length) throws IOException {
        StreamInput stream = new StreamInput(this, position, length);
        if (length > MAX_MESSAGE_SIZE || stream.fill(MAX_MESSAGE_SIZE)) {
            throw new DamageException("it claims more than " + (MAX_MESSAGE_SIZE >> 20) + " MB of metadata");
        }
        try {
            return parser.parseFrom(stream.bytes(), stream.position(), stream.available());
        } catch (InvalidProtocolBufferException e) {
            throw new DamageException("it is damaged (" + e.getMessage() + ")");
        }
    }

    @Override
    public void close() {
        if (decompressor != null) {
            decompressor.close();
            decompressor = null;
        }
    }
}
