package dev.sinter.format.text.io;

import static dev.sinter.ErrorCondition.MALFORMED_CHARACTER_CODING;

import dev.sinter.Expression;
import dev.sinter.Functions;
import dev.sinter.SinterException;
import dev.sinter.files.format.FileOptions;
import dev.sinter.files.format.FormatWriter;
import dev.sinter.spi.format.BatchWriter;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.StructVector;
import java.io.Closeable;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the files of a table as lines, from the strings that the engine has made of each row. */
public abstract class TextWriter implements FormatWriter {
    private static final int FLUSH_BYTES = 64 << 10;

    private final String extension;
    private final Codec codec;
    private final Charset encoding;
    private final byte[] lineEnd;

    /** A {@code target} is the location whose ending chose the format, and so chooses the codec. */
    protected TextWriter(String extension, FileOptions options, @Nullable String target) {
        Codec ofTarget = target == null ? Codec.NONE : Codec.ofName(target);
        this.extension = extension;
        this.codec = options.text("compression").map(Codec::named).orElse(ofTarget);
        this.encoding = TextLayout.encodingOf(options);
        this.lineEnd = Bytes.of(LineEnds.separatorOf(options).orElse("\n"));
        if (target != null) {
            Codec.requireKnown(target);
            if (codec != ofTarget) {
                throw options.invalid(
                        "compression", "The name of a file of text tells its codec: end it in .gz or .zst.");
            }
        }
        if (!encoding.canEncode()) {
            throw options.invalid("encoding", "Give one that Java can write, such as UTF-8.");
        }
    }

    /** Returns the map of options that {@code to_json} takes. */
    protected static Expression mapOf(Map<String, String> options) {
        return Functions.call(
                "map",
                options.entrySet().stream()
                        .flatMap(option -> Stream.of(option.getKey(), option.getValue()))
                        .toList());
    }

    /** Appends the line that starts each file, and returns false if there is none. */
    protected boolean appendHeader(ByteList line) {
        return false;
    }

    /** Appends the line of a row, and returns false if it has none. By default that is its first column. */
    protected boolean appendRow(StructVector columns, int row, ByteList line) {
        BytesVector strings = (BytesVector) columns.child(0);
        if (!strings.hasNulls() || !strings.nulls()[row]) {
            line.add(strings.arrays()[row], strings.starts()[row], strings.lengths()[row]);
        }
        return true;
    }

    @Override
    public final String ending() {
        return extension + codec.ending();
    }

    @Override
    public final BatchWriter open(OutputStream out, long memoryBytes) throws IOException {
        return new Part(out);
    }

    private final class Part implements BatchWriter {
        private final ByteList lines = new ByteList();
        private final OutputStream compressed;
        private final @Nullable Writer encoder;
        private boolean abandoned;

        Part(OutputStream file) throws IOException {
            this.compressed = codec.compress(new FilterOutputStream(file) {
                @Override
                public void write(byte[] bytes, int offset, int length) throws IOException {
                    if (!abandoned) {
                        out.write(bytes, offset, length);
                    }
                }

                @Override
                public void flush() {}

                @Override
                public void close() {}
            });
            this.encoder = encoding.equals(StandardCharsets.UTF_8)
                    ? null
                    : new OutputStreamWriter(compressed, encoding.newEncoder());
            if (appendHeader(lines)) {
                lines.add(lineEnd);
            }
        }

        @Override
        public void write(StructVector columns, int rows) throws IOException {
            for (int row = 0; row < rows; row++) {
                if (appendRow(columns, row, lines)) {
                    lines.add(lineEnd);
                }
                if (lines.size() >= FLUSH_BYTES) {
                    flush();
                }
            }
        }

        private void flush() throws IOException {
            if (encoder == null) {
                compressed.write(lines.array(), 0, lines.size());
            } else {
                try {
                    encoder.write(Bytes.text(lines.array(), 0, lines.size()));
                } catch (CharacterCodingException e) {
                    throw new SinterException(
                            MALFORMED_CHARACTER_CODING,
                            "A value has a character that " + encoding + " lacks. Set the option encoding to UTF-8.",
                            e);
                }
            }
            lines.clear();
        }

        @Override
        public void finish() throws IOException {
            flush();
            Objects.<Closeable>requireNonNullElse(encoder, compressed).close();
        }

        /** A codec frees its native memory only when it is closed, which after a failure must write no more. */
        @Override
        public void close() throws IOException {
            abandoned = true;
            compressed.close();
        }
    }
}
