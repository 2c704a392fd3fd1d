package dev.sinter.format.text.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.sinter.format.text.io.BulkStream;
import dev.sinter.format.text.io.ByteList;
import dev.sinter.format.text.io.Records;
import dev.sinter.format.text.io.TextInput;
import java.io.IOException;
import java.io.InputStream;

/** The values of a JSON text of any size and layout, with the elements of an outermost array in its place. */
final class DocumentRecords extends Records {
    private final TextInput input;
    private final JsonParser parser;

    /** What the parser has read, from the offset {@link #base} on. */
    private final ByteList held = new ByteList();

    private long base;
    private final int markLength;

    /** The offset of the current value, or else of the end of the last. */
    private long needed;

    DocumentRecords(TextInput input, JsonFactory factory) throws IOException {
        byte[] sample = input.sample();
        this.input = input;
        this.markLength = markLength(sample, sample.length);
        this.base = markLength;
        this.needed = markLength;
        InputStream text = input.open(0);
        text.skipNBytes(markLength);
        this.parser = factory.createParser(holding(text));
    }

    private InputStream holding(InputStream text) {
        return new BulkStream() {
            @Override
            public int read(byte[] target, int offset, int length) throws IOException {
                if (needed > base) {
                    held.removeFirst((int) (needed - base));
                    base = needed;
                }
                if (held.size() >= TextInput.MAX_RECORD_BYTES) {
                    throw input.tooLong(needed);
                }
                int count = text.read(target, offset, length);
                held.add(target, offset, Math.max(0, count));
                return count;
            }

            @Override
            public void close() throws IOException {
                text.close();
            }
        };
    }

    @Override
    public boolean next() throws IOException {
        try {
            JsonToken token;
            do {
                token = parser.nextToken();
            } while (token == JsonToken.END_ARRAY
                    || (token == JsonToken.START_ARRAY
                            && parser.getParsingContext().getParent().inRoot()));
            if (token == null) {
                return false;
            }
            long start = markLength + parser.currentTokenLocation().getByteOffset();
            needed = start;
            parser.skipChildren().finishToken();
            needed = position();
            pointAt(held.array(), (int) (start - base), (int) (needed - start), start);
            return true;
        } catch (JsonProcessingException e) {
            throw input.malformed(position(), JsonInference.problemOf(e), "Correct the file.");
        }
    }

    private long position() {
        return Math.min(
                base + held.size(), markLength + parser.currentLocation().getByteOffset());
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
