package dev.sinter.format.text.json;

import static dev.sinter.ErrorCondition.COLUMN_ALREADY_EXISTS;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.sinter.format.text.io.ParseMode;
import dev.sinter.format.text.io.Records;
import dev.sinter.format.text.io.TextInput;
import dev.sinter.format.text.io.TimePatterns;
import dev.sinter.format.text.io.Utf8Check;
import dev.sinter.spi.format.TextConversions;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * Finds the types in one file. A malformed record must leave no trace, so each is first only compared with what is
 * known. The few that bring something new are checked, and then walked again to learn it.
 */
final class JsonInference {
    /** @param patterns those that the file's dates and timestamps are in */
    record Finding(StructType schema, TimePatterns patterns) {}

    private static final int MAX_FIELDS = 100_000;

    private final TextInput input;
    private final JsonOptions options;
    private final TextConversions conversions;
    private final JsonFactory factory;
    private final ScalarInference scalars;
    private final Utf8Check utf8 = new Utf8Check();
    private final Shape root = new Shape("");
    private boolean hasMalformed;
    private boolean learning;
    private long offset;
    private long objects;
    private int fieldCount;

    JsonInference(TextInput input, JsonOptions options, TextConversions conversions) {
        this.input = input;
        this.options = options;
        this.conversions = conversions;
        this.factory = options.newFactory();
        this.scalars = new ScalarInference(options, conversions);
        root.fields = new HashMap<>();
    }

    Finding run(Records records) throws IOException {
        while (records.next()) {
            offset = records.offset();
            if (options.forPeople() && !utf8.accepts(records.bytes(), records.start(), records.length())) {
                throw input.notUtf8(offset);
            }
            try {
                add(records);
            } catch (JsonProcessingException e) {
                malformed(records.quoted() + " is malformed: " + problemOf(e));
            }
        }
        TimePatterns patterns = scalars.settleTimes(root.withDescendants(), input);
        StructType schema = (StructType) root.type();
        StructType corrupt = StructType.of(StructField.of(options.malformed().corruptColumn(), DataType.STRING));
        return new Finding(hasMalformed ? (StructType) conversions.commonType(schema, corrupt) : schema, patterns);
    }

    private void add(Records record) throws IOException {
        learning = false;
        try (JsonParser parser = parse(record)) {
            if (parser.nextToken() == null || (walkRows(parser) && endsHere(parser))) {
                return;
            }
        }
        try (JsonParser parser = parse(record)) {
            parser.nextToken();
            if (!holdsRows(parser) || !endsHere(parser)) {
                malformed(record.quoted() + " is not one JSON object");
                return;
            }
        }
        learning = true;
        try (JsonParser parser = parse(record)) {
            parser.nextToken();
            walkRows(parser);
        }
    }

    private JsonParser parse(Records record) throws IOException {
        return factory.createParser(record.bytes(), record.start(), record.length());
    }

    /** Spark drops whatever follows a record's first value. */
    private boolean endsHere(JsonParser parser) throws IOException {
        return !options.forPeople() || parser.nextToken() == null;
    }

    private boolean holdsRows(JsonParser parser) throws IOException {
        if (!parser.hasToken(JsonToken.START_ARRAY)) {
            boolean isRow = parser.hasToken(JsonToken.START_OBJECT) || isIgnoredNull(parser);
            parser.skipChildren();
            return isRow;
        }
        boolean all = true;
        while (all && parser.nextToken() != JsonToken.END_ARRAY) {
            all = holdsRows(parser);
        }
        return all;
    }

    private boolean isIgnoredNull(JsonParser parser) {
        return parser.hasToken(JsonToken.VALUE_NULL) && !options.forPeople();
    }

    private boolean walkRows(JsonParser parser) throws IOException {
        if (!parser.hasToken(JsonToken.START_ARRAY)) {
            return parser.hasToken(JsonToken.START_OBJECT) ? walk(parser, root) : isIgnoredNull(parser);
        }
        boolean known = true;
        while (known && parser.nextToken() != JsonToken.END_ARRAY) {
            known = walkRows(parser);
        }
        return known;
    }

    /** Reads the current value. Unless it is {@link #learning}, it stops with false at what the shape lacks. */
    private boolean walk(JsonParser parser, Shape shape) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.VALUE_NULL || shape.scalar.equals(DataType.STRING)) {
            parser.skipChildren();
            return true;
        }
        if (token == JsonToken.START_OBJECT && shape.fields != null) {
            return walkFields(parser, shape.fields);
        }
        if (token == JsonToken.START_ARRAY && shape.element != null) {
            return walkElements(parser, shape.element);
        }
        if (token.isScalarValue()) {
            return walkScalar(scalars.typeOf(parser, shape, offset), shape);
        }
        if (!learning) {
            return false;
        }
        if (!shape.isUnseen()) {
            shape.becomeString();
        } else if (token == JsonToken.START_OBJECT) {
            shape.fields = new HashMap<>();
        } else {
            shape.element = new Shape(shape.name);
        }
        return walk(parser, shape);
    }

    private boolean walkScalar(DataType type, Shape shape) {
        boolean isNested = shape.fields != null || shape.element != null;
        DataType common =
                isNested && !type.equals(DataType.VOID) ? DataType.STRING : conversions.commonType(shape.scalar, type);
        if (common.equals(shape.scalar) || !learning) {
            return common.equals(shape.scalar);
        }
        shape.scalar = common;
        if (common.equals(DataType.STRING)) {
            shape.becomeString();
        }
        return true;
    }

    private boolean walkElements(JsonParser parser, Shape element) throws IOException {
        boolean known = true;
        while (known && parser.nextToken() != JsonToken.END_ARRAY) {
            known = walk(parser, element);
        }
        return known;
    }

    private boolean walkFields(JsonParser parser, Map<String, Shape> fields) throws IOException {
        long object = ++objects;
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            Shape field = fields.get(name);
            if (field == null || field.lastObject == object) {
                if (!learning) {
                    return false;
                }
                field = newField(name, field != null);
                fields.put(name, field);
            }
            field.lastObject = object;
            parser.nextToken();
            if (!walk(parser, field)) {
                return false;
            }
        }
        return true;
    }

    private Shape newField(String name, boolean isRepeated) throws IOException {
        if (isRepeated) {
            throw input.error(
                    COLUMN_ALREADY_EXISTS,
                    offset,
                    "an object has the key `" + name + "` twice",
                    "Remove one, or declare the columns to take the last.");
        }
        if (++fieldCount > MAX_FIELDS) {
            throw input.ambiguous(
                    offset,
                    "there are more than 100,000 different fields",
                    "Declare the columns, with a map where keys are data.");
        }
        return new Shape(name);
    }

    private void malformed(String problem) throws IOException {
        ParseMode mode = options.malformed().mode();
        if (mode == ParseMode.FAILFAST) {
            throw input.malformed(
                    offset,
                    problem,
                    "Correct it, or set the option mode to DROPMALFORMED or PERMISSIVE. If records span lines or share them, set multiLine.");
        }
        hasMalformed |= mode == ParseMode.PERMISSIVE;
    }

    /** Returns Jackson's message, with the option in place of its advice to programmers. */
    static String problemOf(JsonProcessingException error) {
        return error.getOriginalMessage()
                .replaceFirst("(?s) \\((not recognized as one|start marker|for \\w+ starting at).*", "")
                .replace("maybe a (non-standard) comment?", "for comments, set the option allowComments");
    }
}
