package dev.sinter.engine.function.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.Slice;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the values of some keys of an object as a struct of strings. The keys may differ from row to row. */
record TupleReading(int count) implements ReadJson.Reading {
    @Override
    public JsonReader newReader() {
        return new Reader(count);
    }

    private static final class Reader extends JsonReader {
        private final @Nullable Slice[] keys;
        private final Map<String, IntList> fieldsByKey = new HashMap<>();
        private boolean keysChanged;

        Reader(int count) {

            keys = new Slice[count];
        }

        @Override
        public void pass(int index, boolean isNull, Slice key) {
            if (!Objects.equals(keys[index], isNull ? null : key)) {
                keys[index] = isNull ? null : Slice.of(key.toArray());
                keysChanged = true;
            }
        }

        private void indexKeys() {
            fieldsByKey.clear();
            for (int i = 0; i < keys.length; i++) {
                Slice key = keys[i];
                if (key != null) {
                    fieldsByKey
                            .computeIfAbsent(key.toString(), absent -> new IntList())
                            .add(i);
                }
            }
            keysChanged = false;
        }

        @Override
        int root(JsonParser parser, Slice json) throws IOException {
            if (!parser.hasToken(JsonToken.START_OBJECT)) {
                return Nodes.NULL;
            }
            if (keysChanged) {
                indexKeys();
            }
            int row = nodes.addStruct(keys.length);
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                IntList fields = fieldsByKey.get(parser.currentName());
                if (parser.nextToken() == JsonToken.VALUE_NULL || fields == null) {
                    parser.skipChildren();
                    continue;
                }
                int value = addText(parser);
                for (int i = 0; i < fields.size(); i++) {
                    nodes.setChild(row, fields.get(i), value);
                }
            }
            return row;
        }
    }
}
