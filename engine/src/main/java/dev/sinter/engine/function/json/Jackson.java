package dev.sinter.engine.function.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import dev.sinter.engine.function.json.JsonOptions.Option;
import dev.sinter.engine.runtime.Limits;
import dev.sinter.engine.runtime.Slice;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;

/** Makes Jackson's parsers and generators over slices, for one thread. It keeps their buffers, and no thread-local. */
final class Jackson {
    private final JsonFactory factory;
    private char[] characters = {};

    private Jackson(JsonFactoryBuilder builder) {
        factory = builder.disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Limits.MAX_VALUE_BYTES)
                        .build())
                .recyclerPool(JsonRecyclerPools.newConcurrentDequePool())
                .build();
    }

    /** Reads the dialect of the functions that take no options. */
    static Jackson lenient() {
        return new Jackson(new JsonFactoryBuilder()
                .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS));
    }

    static Jackson with(JsonOptions options) {
        return new Jackson(new JsonFactoryBuilder()
                .configure(JsonReadFeature.ALLOW_JAVA_COMMENTS, options.isOn(Option.COMMENTS))
                .configure(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES, options.isOn(Option.UNQUOTED_NAMES))
                .configure(JsonReadFeature.ALLOW_SINGLE_QUOTES, options.isOn(Option.SINGLE_QUOTES))
                .configure(JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS, options.isOn(Option.LEADING_ZEROS))
                .configure(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, options.isOn(Option.NON_NUMERIC_NUMBERS))
                .configure(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER, options.isOn(Option.ANY_ESCAPE))
                .configure(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS, options.isOn(Option.CONTROL_CHARACTERS)));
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
        while (at < end && text[at] < 0x80) {
            target.append(text[at++]);
        }
        if (at < end) {
            target.append(new String(text, at, end - at));
        }
    }
}
