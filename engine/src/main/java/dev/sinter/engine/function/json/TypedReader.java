package dev.sinter.engine.function.json;

import static dev.sinter.ErrorCondition.MALFORMED_RECORD_IN_PARSING;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * Carries out a {@link TypedReading}. A value that does not fit its type spoils the arrays and maps around it, up to the
 * nearest struct, in which that field is null.
 */
final class TypedReader extends JsonReader {
    /** Stands in place of a node for a value that does not fit its type. */
    static final int UNFIT = -2;

    /** Reads the values of one type. */
    interface Converter {
        /** Returns the node of the current value, which is not null. It reads a container in full or not at all. */
        int convert(JsonParser parser) throws IOException;
    }

    private final TypedReading reading;
    private final Scalars scalars;
    private final Converter outermost;
    private final PlainReader plain;
    private boolean lostField;

    /** Of an outermost struct, the fields that are not needed are skipped, at any depth. */
    TypedReader(TypedReading reading, Need need) {

        this.reading = reading;
        this.scalars = new Scalars(this, reading.options());
        this.outermost = outermost(reading.type(), need);
        this.plain = new PlainReader(
                reading.type(), need, reading.corruptField(), reading.options().all(), nodes);
    }

    Converter outermost() {
        return outermost;
    }

    /** Returns whether a field of the last text was left null because it did not fit. */
    boolean lostField() {
        return lostField;
    }

    @Override
    void startRecord(Slice bytes, Jackson shared) {
        super.startRecord(bytes, shared);
        lostField = false;
    }

    private Converter outermost(DataType type, Need need) {
        if (type instanceof StructType struct) {
            return struct(struct, need, reading.corruptField());
        }
        if (!(type instanceof ArrayType array && array.elementType() instanceof StructType struct)) {
            return converter(type, Need.ALL);
        }
        // An object alone counts as an array of one.
        Converter element = converter(struct, Need.ALL);
        return parser -> {
            if (!parser.hasToken(JsonToken.START_OBJECT)) {
                return array(parser, element);
            }
            int one = nodes.open();
            nodes.push(element.convert(parser));
            return nodes.close(one);
        };
    }

    @Override
    int readPlain(Slice json) {
        return plain.read(json);
    }

    @Override
    int root(JsonParser parser, Slice json) throws IOException {
        lostField = false;
        int node = outermost.convert(parser);
        return node == UNFIT ? malformed(json) : lostField ? flag(node, json) : node;
    }

    @Override
    int malformed(Slice json) {
        return flag(reading.type() instanceof StructType struct ? nodes.addStruct(struct.size()) : Nodes.NULL, json);
    }

    /** Returns what is left of a text that did not fit in full. */
    private int flag(int node, Slice json) {
        if (reading.failsFast()) {
            throw new SinterException(
                    MALFORMED_RECORD_IN_PARSING,
                    "The text " + Excerpt.of(json) + " is not JSON of type " + reading.type()
                            + ". Correct it, or set the option mode to PERMISSIVE to get nulls.");
        }
        if (reading.corruptField() >= 0) {
            nodes.setChild(node, reading.corruptField(), nodes.addBytes(json));
        }
        return node;
    }

    private Converter converter(DataType type, Need need) {
        if (type instanceof StructType struct) {
            return struct(struct, need, -1);
        }
        if (type instanceof ArrayType array) {
            Converter element = converter(array.elementType(), need.part(Need.ELEMENTS));
            return parser -> array(parser, element);
        }
        if (type instanceof MapType map) {
            Converter value = converter(map.valueType(), need.part(Need.VALUES));
            return parser -> map(parser, value);
        }
        return scalars.converter(type);
    }

    private static int value(JsonParser parser, Converter converter) throws IOException {
        int node = parser.hasToken(JsonToken.VALUE_NULL) ? Nodes.NULL : converter.convert(parser);
        parser.skipChildren();
        return node;
    }

    private Converter struct(StructType type, Need need, int leftOut) {
        record Field(int index, Converter converter) {}
        Map<String, Field> fields = new HashMap<>();
        for (int i = 0; i < type.size(); i++) {
            if (i != leftOut && !need.part(i).isNothing()) {
                fields.put(
                        type.field(i).name(),
                        new Field(i, converter(type.field(i).type(), need.part(i))));
            }
        }
        return parser -> {
            if (!parser.hasToken(JsonToken.START_OBJECT)) {
                return UNFIT;
            }
            int struct = nodes.addStruct(type.size());
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                Field field = fields.get(name);
                parser.nextToken();
                if (field == null) {
                    parser.skipChildren();
                } else {
                    setField(struct, field.index(), value(parser, field.converter()));
                }
            }
            return struct;
        };
    }

    private void setField(int struct, int index, int node) {
        if (node == UNFIT) {
            lostField = true;
        } else {
            nodes.setChild(struct, index, node);
        }
    }

    private int array(JsonParser parser, Converter element) throws IOException {
        if (!parser.hasToken(JsonToken.START_ARRAY)) {
            return UNFIT;
        }
        int elements = nodes.open();
        boolean fits = true;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            fits &= push(value(parser, element));
        }
        int array = nodes.close(elements);
        return fits ? array : UNFIT;
    }

    private int map(JsonParser parser, Converter value) throws IOException {
        if (!parser.hasToken(JsonToken.START_OBJECT)) {
            return UNFIT;
        }
        int entries = nodes.open();
        boolean fits = true;
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            nodes.push(addText(parser));
            parser.nextToken();
            fits &= push(value(parser, value));
        }
        int map = nodes.close(entries);
        return fits ? map : UNFIT;
    }

    private boolean push(int node) {
        nodes.push(node);
        return node != UNFIT;
    }
}
