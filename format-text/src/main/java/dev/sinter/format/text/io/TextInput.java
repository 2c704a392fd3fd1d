package dev.sinter.format.text.io;

import static dev.sinter.ErrorCondition.FAILED_READ_FILE;
import static dev.sinter.ErrorCondition.MALFORMED_RECORD_IN_PARSING;
import static dev.sinter.ErrorCondition.UNABLE_TO_INFER_SCHEMA;

import com.github.luben.zstd.ZstdIOException;
import dev.sinter.ErrorCondition;
import dev.sinter.SinterException;
import dev.sinter.files.format.FileRange;
import dev.sinter.files.io.DamageException;
import dev.sinter.files.io.InputFile;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.zip.ZipException;

/** An open file as UTF-8 text. An offset counts the bytes of that text. It serves one thread. */
public final class TextInput {
    /** A record is held whole, and parsing it takes a few times its size. */
    public static final int MAX_RECORD_BYTES =
            (int) Math.min(1 << 28, Runtime.getRuntime().maxMemory() / 32);

    private static final int SAMPLE_BYTES = 64 << 10;
    private static final int LONGEST_QUOTED = 60;

    private final InputFile file;
    private final TextLayout layout;
    private final Codec codec;

    public TextInput(InputFile file, TextLayout layout) {
        Codec.requireKnown(file.location());
        this.file = file;
        this.layout = layout;
        this.codec = Codec.ofName(file.location());
    }

    public String location() {
        return file.location();
    }

    public LineEnds lineEnds() {
        return layout.lineEnds();
    }

    /** Returns whether reading can start at any offset. */
    public boolean isSeekable() {
        return codec == Codec.NONE && layout.encoding().equals(StandardCharsets.UTF_8);
    }

    /** Returns the range of all the text. */
    public FileRange whole() {
        return new FileRange(0, Long.MAX_VALUE, file.size());
    }

    /** Returns the records that start within a range. */
    public Records records(Framing framing, FileRange range) throws IOException {
        return new FramedRecords(this, framing, range);
    }

    /** Returns the text from an offset on, which is 0 unless the file {@linkplain #isSeekable is seekable}. */
    public InputStream open(long offset) throws IOException {
        InputStream text;
        try {
            text = codec.decompress(new StoredBytes(file, offset));
        } catch (IOException e) {
            throw explain(e);
        }
        if (!layout.encoding().equals(StandardCharsets.UTF_8)) {
            text = new Transcoder(
                    layout.strict()
                            ? new InputStreamReader(text, layout.encoding().newDecoder())
                            : new InputStreamReader(text, layout.encoding()));
        }
        return explained(text);
    }

    private InputStream explained(InputStream text) {
        return new BulkStream() {
            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                try {
                    return text.read(target, offset, length);
                } catch (IOException e) {
                    throw explain(e);
                }
            }

            @Override
            public void close() throws IOException {
                text.close();
            }
        };
    }

    private IOException explain(IOException failure) {
        if (failure instanceof CharacterCodingException) {
            throw new SinterException(
                    FAILED_READ_FILE,
                    "Cannot read " + location() + ": it is not in " + layout.encoding()
                            + ". Set the option encoding to the file's own.",
                    failure);
        }
        if (codec != Codec.NONE && failure instanceof EOFException) {
            return new DamageException("its compressed data is cut short");
        }
        return failure instanceof ZipException || failure instanceof ZstdIOException
                ? new DamageException("its compressed data is damaged (" + failure.getMessage() + ")")
                : failure;
    }

    /** Returns the first bytes of the text. */
    public byte[] sample() throws IOException {
        try (InputStream text = open(0)) {
            return text.readNBytes(SAMPLE_BYTES);
        }
    }

    /** Returns roughly how many lines there are. */
    public long estimatedLines() throws IOException {
        byte[] sample = sample();
        long lines = 0;
        for (int at = 0; at < sample.length; lines++) {
            at = lineEnds().endOfRecord(sample, at, sample.length);
            at += at < sample.length ? lineEnds().lengthAt(sample, at, sample.length) : 0;
        }
        int usualRatio = codec == Codec.NONE ? 1 : 5;
        return sample.length < SAMPLE_BYTES
                ? lines
                : Math.max(lines, lines * usualRatio * (file.size() / SAMPLE_BYTES));
    }

    /** Returns the error for a record that does not fit. The problem is a clause, and the advice whole sentences. */
    public SinterException malformed(long offset, String problem, String advice) throws IOException {
        return error(MALFORMED_RECORD_IN_PARSING, offset, problem, advice);
    }

    /** Returns the error for text that has two readings. */
    public SinterException ambiguous(long offset, String problem, String advice) throws IOException {
        return error(UNABLE_TO_INFER_SCHEMA, offset, problem, advice);
    }

    public SinterException notUtf8(long offset) throws IOException {
        return malformed(
                offset, "the text is not UTF-8", "Set the option encoding, such as to windows-1252 or UTF-16.");
    }

    public SinterException tooLong(long offset) throws IOException {
        return error(
                FAILED_READ_FILE,
                offset,
                "the record is longer than " + (MAX_RECORD_BYTES >> 20) + " MB",
                "Look for a quote or a bracket that is never closed. The limit is 1/32 of the heap, and at most 256 MB.");
    }

    public SinterException error(ErrorCondition condition, long offset, String problem, String advice)
            throws IOException {
        return new SinterException(
                condition, "Cannot read " + location() + ", line " + lineAt(offset) + ": " + problem + ". " + advice);
    }

    /** A split does not know how many lines come before it, so they are counted when an error needs that. */
    private long lineAt(long offset) throws IOException {
        long line = 1;
        try (InputStream text = open(0)) {
            ByteList unread = new ByteList();
            byte[] block = new byte[SAMPLE_BYTES];
            for (long left = offset; left > 0; ) {
                int count = text.readNBytes(block, 0, (int) Math.min(left, block.length));
                left = count == 0 ? 0 : left - count;
                unread.add(block, 0, count);
                line += lineEnds().removeLines(unread, left == 0);
            }
        }
        return line;
    }

    /** Returns some text as a message shows it. */
    public static String quote(byte[] bytes, int start, int length) {
        return "'" + Bytes.text(bytes, start, Math.min(length, LONGEST_QUOTED))
                + (length > LONGEST_QUOTED ? "...'" : "'");
    }
}
