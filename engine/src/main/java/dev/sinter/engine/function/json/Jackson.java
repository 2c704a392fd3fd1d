package dev.sinter.engine.function.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.BufferRecycler;
import com.fasterxml.jackson.core.util.RecyclerPool;
import dev.sinter.engine.function.json.JsonOptions.Flag;
import dev.sinter.engine.runtime.Limits;
import dev.sinter.engine.runtime.Slice;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.util.Set;

/** Makes Jackson's parsers and generators over slices, for one thread. It keeps their buffers, and no thread-local. */
public final class Jackson {
    private final JsonFactory factory;
    private final byte[] ascii = new byte[256];
    private char[] characters = {};

    /** Reads JSON with the liberties that these options allow. */
    Jackson(Set<Flag> dialect) {
        factory = new JsonFactoryBuilder()
                .configure(JsonReadFeature.ALLOW_JAVA_COMMENTS, dialect.contains(Flag.COMMENTS))
                .configure(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES, dialect.contains(Flag.UNQUOTED_NAMES))
                .configure(JsonReadFeature.ALLOW_SINGLE_QUOTES, dialect.contains(Flag.SINGLE_QUOTES))
                .configure(JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS, dialect.contains(Flag.LEADING_ZEROS))
                .configure(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, dialect.contains(Flag.NON_NUMERIC_NUMBERS))
                .configure(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER, dialect.contains(Flag.ANY_ESCAPE))
                .configure(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS, dialect.contains(Flag.CONTROL_CHARACTERS))
                .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
                .disable(JsonFactory.Feature.CHARSET_DETECTION)
                .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Limits.MAX_VALUE_BYTES)
                        .build())
                .recyclerPool(new OwnBuffers())
                .build();
    }

    /** One thread needs only one set of buffers, which hands out each to one user at a time. */
    private static final class OwnBuffers implements RecyclerPool<BufferRecycler> {
        private static final long serialVersionUID = 1;

        private final transient BufferRecycler buffers = new BufferRecycler();

        @Override
        public BufferRecycler acquireAndLinkPooled() {
            return buffers;
        }

        @Override
        public BufferRecycler acquirePooled() {
            return buffers;
        }

        @Override
        public void releasePooled(BufferRecycler released) {}
    }

    /** Parses characters and not bytes, as Spark does, so that bad UTF-8 spoils only the string that holds it. */
    JsonParser parser(Slice json) throws IOException {
        int length = json.length();
        if (length > characters.length) {
            characters = new char[Math.max(length, 2 * characters.length)];
        }
        int signs = 0;
        for (int i = 0; i < length; i++) {
            signs |= json.byteAt(i);
            characters[i] = (char) json.byteAt(i);
        }
        if (signs < 0) {
            String decoded = json.toString();
            length = decoded.length();
            decoded.getChars(0, length, characters, 0);
        }
        return factory.createParser(characters, 0, length);
    }

    /** Parses bytes, as Spark does in a file, where bad UTF-8 spoils the record. */
    JsonParser parserOfBytes(Slice json) throws IOException {
        return factory.createParser(json.bytes(), json.offset(), json.length());
    }

    /** Returns a generator that has appended all that it was given to the slice once it is closed. */
    JsonGenerator generator(Slice target) throws IOException {
        return factory.createGenerator(new OutputStream() {
            @Override
            public void write(int oneByte) {
                target.append(oneByte);
            }

            @Override
            public void write(byte[] bytes, int from, int count) {
                target.append(bytes, from, count);
            }
        });
    }

    JsonGenerator generator(Writer target) throws IOException {
        return factory.createGenerator(target);
    }

    /** Appends the characters of a string or a key, or else the whole of the current value as compact JSON. */
    void appendText(JsonParser parser, Slice target) throws IOException {
        if (!parser.hasToken(JsonToken.VALUE_STRING) && !parser.hasToken(JsonToken.FIELD_NAME)) {
            try (JsonGenerator generator = generator(target)) {
                generator.copyCurrentStructure(parser);
            }
            return;
        }
        char[] text = parser.getTextCharacters();
        int at = parser.getTextOffset();
        int end = at + parser.getTextLength();
        for (int count = ascii.length; count == ascii.length; at += count) {
            count = narrow(text, at, Math.min(end - at, ascii.length));
            target.append(ascii, 0, count);
        }
        if (at < end) {
            target.append(new String(text, at, end - at));
        }
    }

    /** Copies characters up to the first that is not ASCII, and returns how many they were. */
    private int narrow(char[] text, int from, int most) {
        int count = 0;
        for (; count < most && text[from + count] < 0x80; count++) {
            ascii[count] = (byte) text[from + count];
        }
        return count;
    }
}
