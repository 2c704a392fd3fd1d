package dev.sinter.engine.function.json;

import static dev.sinter.ErrorCondition.MALFORMED_RECORD_IN_PARSING;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.document.SchemaText;
import dev.sinter.engine.function.document.TextOptions;
import dev.sinter.engine.function.infer.CommonTypes;
import dev.sinter.engine.function.infer.JsonStrings;
import dev.sinter.engine.function.json.JsonOptions.Flag;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Term;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Binds {@code schema_of_json}. Apart from {@link Walk}, it does not name Jackson, which loads only when it is called. */
public final class JsonSchemas {
    private static final List<String> INFERENCE_KEYS =
            List.of("prefersDecimal", "inferTimestamp", "dropFieldIfAllNull");

    private JsonSchemas() {}

    @SqlFunction(
            name = "schema_of_json",
            signature = "(json string[, options map]) -> string",
            doc = "The type, in DDL, that is inferred from a constant JSON text.")
    static Term schemaOfJson(Invocation call) {
        String sample = SchemaText.sample(call);
        TextOptions options = TextOptions.of(
                call,
                1,
                Stream.concat(JsonOptions.READING_KEYS.stream(), INFERENCE_KEYS.stream())
                        .toList());
        DataType found = new Walk(options).typeOf(sample);
        DataType settled = CommonTypes.settle(found, options.flag("dropFieldIfAllNull", false));
        // Where no field is left, only a record or an array of records keeps its shape.
        boolean isRecords = found instanceof ArrayType array && array.elementType() instanceof StructType;
        return SchemaText.of(
                settled != null
                        ? settled
                        : found instanceof StructType
                                ? StructType.of()
                                : isRecords ? ArrayType.of(StructType.of()) : DataType.STRING);
    }

    private static final class Walk {
        private final Set<Flag> dialect;
        private final JsonStrings strings;
        private final boolean primitivesAsString;
        private final boolean prefersDecimal;

        Walk(TextOptions options) {
            this.dialect = JsonOptions.of(options).flagsOn();
            this.strings = new JsonStrings(options);
            this.primitivesAsString = dialect.contains(Flag.PRIMITIVES_AS_STRING);
            this.prefersDecimal = options.flag("prefersDecimal", false);
        }

        DataType typeOf(String sample) {
            try (JsonParser parser = new Jackson(dialect).parser(Slice.of(sample))) {
                return parser.nextToken() == null ? DataType.VOID : value(parser);
            } catch (IOException notJson) {
                throw new SinterException(
                        MALFORMED_RECORD_IN_PARSING,
                        "The text " + Excerpt.of(sample) + " is not JSON. Correct it.",
                        notJson);
            }
        }

        private DataType value(JsonParser parser) throws IOException {
            return switch (parser.currentToken()) {
                case START_OBJECT -> object(parser);
                case START_ARRAY -> array(parser);
                case VALUE_NULL -> DataType.VOID;
                case VALUE_STRING -> strings.apply(parser.getText());
                default -> primitivesAsString ? DataType.STRING : primitive(parser);
            };
        }

        private DataType primitive(JsonParser parser) throws IOException {
            if (parser.currentToken().isBoolean()) {
                return DataType.BOOLEAN;
            }
            boolean isWhole = parser.hasToken(JsonToken.VALUE_NUMBER_INT);
            boolean isDecimal = isWhole
                    ? parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                    : prefersDecimal && !parser.isNaN();
            return isDecimal
                    ? CommonTypes.decimal(parser.getDecimalValue())
                    : isWhole ? DataType.BIGINT : DataType.DOUBLE;
        }

        private DataType array(JsonParser parser) throws IOException {
            DataType element = DataType.VOID;
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                element = CommonTypes.of(element, value(parser));
            }
            return ArrayType.of(element);
        }

        private DataType object(JsonParser parser) throws IOException {
            List<StructField> fields = new ArrayList<>();
            for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
                parser.nextToken();
                DataType type = value(parser);
                if (!name.isEmpty()) {
                    fields.add(StructField.of(name, type));
                }
            }
            fields.sort(Comparator.comparing(StructField::name));
            return StructType.of(fields);
        }
    }
}
