package dev.sinter.engine.function.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.sinter.engine.runtime.Slice;
import java.io.IOException;

/** Reads only the outermost level of a text: the length of an array, or the keys of an object. */
enum Outline implements ReadJson.Reading {
    LENGTH,
    KEYS;

    @Override
    public JsonReader newReader() {
        return this == LENGTH ? new LengthReader() : new KeysReader();
    }

    private static final class LengthReader extends JsonReader {

        @Override
        int root(JsonParser parser, Slice json) throws IOException {
            if (!parser.hasToken(JsonToken.START_ARRAY)) {
                return Nodes.NULL;
            }
            int length = 0;
            for (; parser.nextToken() != JsonToken.END_ARRAY; length++) {
                parser.skipChildren();
            }
            return nodes.add(length);
        }
    }

    private static final class KeysReader extends JsonReader {

        @Override
        int root(JsonParser parser, Slice json) throws IOException {
            if (!parser.hasToken(JsonToken.START_OBJECT)) {
                return Nodes.NULL;
            }
            int keys = nodes.open();
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                nodes.push(addText(parser));
                parser.nextToken();
                parser.skipChildren();
            }
            return nodes.close(keys);
        }
    }
}
