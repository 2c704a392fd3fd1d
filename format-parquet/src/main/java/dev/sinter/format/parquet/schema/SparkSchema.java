package dev.sinter.format.parquet.schema;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import dev.sinter.SinterException;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The schema that Spark puts into a footer, as JSON. Only it tells an interval from an integer, and how strings compare.
 *
 * @param name that of an atomic type, or else "struct", "array" or "map"
 * @param parts the fields of a struct by their names; or the elements, keys and values, by the names that JSON has
 * @param collation that of a string which does not compare by its bytes
 */
public record SparkSchema(
        String name,
        Map<String, SparkSchema> parts,
        @Nullable String collation) {
    /** The footer's key for it. */
    public static final String KEY = "org.apache.spark.sql.parquet.row.metadata";

    static final SparkSchema NONE = new SparkSchema("", Map.of(), null);
    static final String ELEMENTS = "elementType";
    static final String KEYS = "keyType";
    static final String VALUES = "valueType";

    /** A struct takes three levels of JSON. */
    private static final int MAX_NESTING = 3 * (FileSchema.MAX_DEPTH + 1) + 1;

    private static final JsonFactory JSON = JsonFactory.builder()
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(MAX_NESTING).build())
            .streamWriteConstraints(StreamWriteConstraints.builder()
                    .maxNestingDepth(MAX_NESTING)
                    .build())
            .build();

    /** Like Spark, this goes by the file's own schema if the text is not such JSON. */
    static SparkSchema parse(String text) {
        try (JsonParser json = JSON.createParser(text)) {
            json.nextToken();
            return parseType(json);
        } catch (IOException e) {
            return NONE;
        }
    }

    SparkSchema part(String part) {
        return parts.getOrDefault(part, NONE);
    }

    /** Returns the atomic type that this names, if it is one that Parquet's own schema may not say. */
    @Nullable
    DataType atomicType() {
        if (name.equals("string")) {
            return DataType.STRING;
        }
        if (name.equals("binary")) {
            return DataType.BINARY;
        }
        if (name.equals("void")) {
            return DataType.VOID;
        }
        return name.startsWith("interval ") ? interval() : null;
    }

    private @Nullable DataType interval() {
        try {
            return DataType.parse(name);
        } catch (SinterException e) {
            return null;
        }
    }

    private static SparkSchema parseType(JsonParser json) throws IOException {
        if (json.currentToken() != JsonToken.START_OBJECT) {
            return new SparkSchema(text(json), Map.of(), null);
        }
        String name = "";
        Map<String, SparkSchema> parts = new HashMap<>();
        SparkSchema stored = null;
        for (String member = json.nextFieldName(); member != null; member = json.nextFieldName()) {
            json.nextToken();
            switch (member) {
                case "type" -> name = text(json);
                case ELEMENTS, KEYS, VALUES -> parts.put(member, parseType(json));
                case "sqlType" -> stored = parseType(json);
                case "fields" -> {
                    while (json.nextToken() == JsonToken.START_OBJECT) {
                        parseField(json, parts);
                    }
                }
                default -> json.skipChildren();
            }
        }
        // A user-defined type is read as what it is stored as.
        return stored != null ? stored : new SparkSchema(name, parts, null);
    }

    private static void parseField(JsonParser json, Map<String, SparkSchema> fields) throws IOException {
        String name = "";
        SparkSchema type = NONE;
        Map<String, String> collations = new HashMap<>();
        for (String member = json.nextFieldName(); member != null; member = json.nextFieldName()) {
            json.nextToken();
            switch (member) {
                case "name" -> name = text(json);
                case "type" -> type = parseType(json);
                case "metadata" -> parseCollations(json, collations);
                default -> json.skipChildren();
            }
        }
        fields.put(name, collations.isEmpty() ? type : type.collated(name, collations));
    }

    private static void parseCollations(JsonParser json, Map<String, String> collations) throws IOException {
        for (String member = json.nextFieldName(); member != null; member = json.nextFieldName()) {
            if (json.nextToken() == JsonToken.START_OBJECT && member.equals("__COLLATIONS")) {
                for (String path = json.nextFieldName(); path != null; path = json.nextFieldName()) {
                    json.nextToken();
                    collations.put(path, text(json));
                }
            } else {
                json.skipChildren();
            }
        }
        collations.values().removeIf("spark.UTF8_BINARY"::equals);
    }

    /** A field lists the collations of the strings in it by paths, such as {@code tags.element}. */
    private SparkSchema collated(String path, Map<String, String> collations) {
        Map<String, SparkSchema> collatedParts = new HashMap<>(parts);
        if (!name.equals("struct")) {
            collatedParts.replaceAll(
                    (member, part) -> part.collated(path + "." + member.replace("Type", ""), collations));
        }
        return new SparkSchema(name, collatedParts, collations.get(path));
    }

    private static String text(JsonParser json) throws IOException {
        return json.skipChildren().getValueAsString("");
    }

    /** Returns a schema as Spark writes it, with every value nullable. */
    public static String print(StructType schema) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(text)) {
            print(schema, json);
        }
        return text.toString();
    }

    private static void print(DataType type, JsonGenerator json) throws IOException {
        if (type instanceof StructType struct) {
            json.writeStartObject();
            json.writeStringField("type", "struct");
            json.writeArrayFieldStart("fields");
            for (StructField field : struct.fields()) {
                printField(field, json);
            }
            json.writeEndArray();
            json.writeEndObject();
        } else if (type instanceof ArrayType array) {
            json.writeStartObject();
            json.writeStringField("type", "array");
            printMember(ELEMENTS, array.elementType(), json);
            json.writeBooleanField("containsNull", true);
            json.writeEndObject();
        } else if (type instanceof MapType map) {
            json.writeStartObject();
            json.writeStringField("type", "map");
            printMember(KEYS, map.keyType(), json);
            printMember(VALUES, map.valueType(), json);
            json.writeBooleanField("valueContainsNull", true);
            json.writeEndObject();
        } else {
            json.writeString(
                    switch (type.kind()) {
                        case TINYINT -> "byte";
                        case SMALLINT -> "short";
                        case INT -> "integer";
                        case BIGINT -> "long";
                        case STRING -> "string";
                        default -> type.toString();
                    });
        }
    }

    private static void printField(StructField field, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("name", field.name());
        printMember("type", field.type(), json);
        json.writeBooleanField("nullable", true);
        json.writeObjectFieldStart("metadata");
        json.writeEndObject();
        json.writeEndObject();
    }

    private static void printMember(String member, DataType type, JsonGenerator json) throws IOException {
        json.writeFieldName(member);
        print(type, json);
    }
}
