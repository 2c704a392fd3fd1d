package dev.sinter.engine.function.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.sinter.engine.runtime.Slice;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads one JSON text after another into {@link Nodes}. One thread uses it. */
public abstract class JsonReader {
    final Nodes nodes = new Nodes();
    private @Nullable Jackson jackson;
    private @Nullable Slice record;

    JsonReader() {}

    public final Nodes nodes() {
        return nodes;
    }

    /** Returns the node of the result. Those of the last text are lost. */
    public final int read(Slice json, Jackson shared) {
        jackson = shared;
        nodes.clear();
        int plain = readPlain(json);
        if (plain != TypedReader.UNFIT) {
            return plain;
        }
        try (JsonParser parser = shared.parser(json)) {
            return parser.nextToken() == null ? Nodes.NULL : root(parser, json);
        } catch (IOException notJson) {
            return malformed(json);
        }
    }

    /** Gets ready for a record of a file, which the caller parses as bytes. Earlier strings stay valid. */
    void startRecord(Slice bytes, Jackson shared) {
        jackson = shared;
        record = bytes;
        nodes.clearNodes();
    }

    /** Takes an argument that follows the text, counted from 0, before the text is read. */
    public void pass(int index, boolean isNull, Slice argument) {
        throw new IllegalStateException("this reader takes only the text");
    }

    /** Returns the node of the result if that can be had without Jackson, and otherwise {@code UNFIT}. */
    int readPlain(Slice json) {
        return TypedReader.UNFIT;
    }

    /** Returns the node of the result, given the parser at its first token. */
    abstract int root(JsonParser parser, Slice json) throws IOException;

    /** Returns the node of the result for a text that is not JSON. */
    int malformed(Slice json) {
        return Nodes.NULL;
    }

    /** Returns what the text is being read with. */
    final Jackson jackson() {
        return Objects.requireNonNull(jackson);
    }

    /** Adds the current key or value as a string. In a file, a value that is no string keeps its spelling. */
    final int addText(JsonParser parser) throws IOException {
        int start = nodes.text().length();
        if (record == null || parser.hasToken(JsonToken.VALUE_STRING) || parser.hasToken(JsonToken.FIELD_NAME)) {
            jackson().appendText(parser, nodes.text());
        } else {
            int from = (int) parser.currentTokenLocation().getByteOffset();
            int to = (int) parser.skipChildren().currentLocation().getByteOffset();
            nodes.text().append(record.bytes(), record.offset() + from, to - from);
        }
        return nodes.addText(start);
    }
}
