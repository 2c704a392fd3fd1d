package dev.sinter.engine.function.json;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.function.nested.MakeArray;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.stream.IntStream;

/** The functions that read and write JSON. None of its signatures names Jackson, which loads only when one runs. */
public final class JsonFunctions {
    private JsonFunctions() {}

    @SqlFunction(
            name = "get_json_object",
            signature = "(json string, path string) -> string",
            doc = "What a path such as $.items[0].name leads to, as text. Null if nothing, or if either is malformed.")
    static Term getJsonObject(Invocation call) {
        return call.apply(
                new ReadJson(call.name(), PathReader.READING), DataType.STRING, text(call.arity(2), 0), text(call, 1));
    }

    @SqlFunction(
            name = "json_array_length",
            signature = "(json string) -> int",
            doc = "The number of elements of a JSON array. Null for anything else.")
    static Term arrayLength(Invocation call) {
        return call.apply(new ReadJson(call.name(), Outline.LENGTH), DataType.INT, text(call.arity(1), 0));
    }

    @SqlFunction(
            name = "json_object_keys",
            signature = "(json string) -> array<string>",
            doc = "The keys of a JSON object. Null for anything else.")
    static Term objectKeys(Invocation call) {
        return call.apply(
                new ReadJson(call.name(), Outline.KEYS), ArrayType.of(DataType.STRING), text(call.arity(1), 0));
    }

    @SqlFunction(
            name = "json_tuple",
            signature = "(json string, key string...) -> rows",
            doc = "One row, with the value of each key of a JSON object as text.")
    static Term tuple(Invocation call) {
        for (int i = 0; i < call.arity(2, Invocation.ANY).count(); i++) {
            if (!call.argument(i).type().equals(DataType.STRING)) {
                throw call.mismatch(i, "string");
            }
        }
        StructType row = StructType.of(IntStream.range(0, call.count() - 1)
                .mapToObj(i -> StructField.of("c" + i, DataType.STRING))
                .toList());
        Term values = call.apply(new ReadJson(call.name(), new TupleReading(row.size())), row, call.arguments());
        return new Generator(call.name(), false, false, true).of(MakeArray.of(List.of(values)), call.position());
    }

    @SqlFunction(
            name = "from_json",
            signature = "(json string, schema string[, options map]) -> struct, array or map",
            doc =
                    "Reads JSON as the type that a constant DDL string gives. What does not fit is null, unless the option"
                            + " mode is FAILFAST.")
    static Term fromJson(Invocation call) {
        DataType type = schema(call.arity(2, 3));
        JsonOptions options = JsonOptions.of(call, 2);
        if (!Types.isNested(type)
                || Types.contains(
                        type,
                        part -> part instanceof MapType map && !map.keyType().equals(DataType.STRING))) {
            throw new SinterException(
                    "DATATYPE_MISMATCH",
                    "from_json cannot read " + type + ". Ask for a struct, an array or a map, with strings as keys.");
        }
        return call.apply(new ReadJson(call.name(), TypedReading.of(type, options)), type, text(call, 0));
    }

    private static DataType schema(Invocation call) {
        Term schema = call.known(1);
        if (!schema.type().equals(DataType.STRING)
                || !schema.isConstant()
                || call.constant(1, DataType.STRING).isNull()) {
            throw new SinterException(
                    "INVALID_SCHEMA",
                    "The schema of from_json is " + schema + ". Give a constant, such as 'id INT, name STRING'.");
        }
        String ddl = call.constant(1, DataType.STRING).stringValue();
        if (ddl.stripLeading().startsWith("{")) {
            throw new SinterException(
                    "UNSUPPORTED_FEATURE",
                    "from_json does not take a schema written in JSON. Write it as DDL, such as 'id INT'.");
        }
        try {
            return DataType.parse(ddl);
        } catch (SinterException notOneType) {
            return columns(ddl);
        }
    }

    private static StructType columns(String ddl) {
        try {
            return StructType.parse(ddl);
        } catch (SinterException error) {
            // Its position is one in the schema, and not in the statement.
            throw new SinterException(
                    "PARSE_SYNTAX_ERROR", "The schema of from_json is not valid. " + error.problem(), error);
        }
    }

    @SqlFunction(
            name = "to_json",
            signature = "(struct, array or map[, options map]) -> string",
            doc =
                    "Writes a value as JSON. A struct's null fields are left out, unless the option ignoreNullFields is false.")
    static Term toJson(Invocation call) {
        Term value = call.arity(1, 2).argument(0);
        JsonOptions options = JsonOptions.of(call, 1);
        if (!Types.isNested(value.type()) && !Types.isVoid(value.type())) {
            throw call.mismatch(0, "a struct, an array or a map");
        }
        return new JsonWriting(call, options).text(value, 0);
    }

    /** Returns an argument that is a string or an untyped null. Nothing else is cast. */
    private static Term text(Invocation call, int index) {
        DataType type = call.argument(index).type();
        if (!type.equals(DataType.STRING) && !Types.isVoid(type)) {
            throw call.mismatch(index, "string");
        }
        return call.argument(index, DataType.STRING);
    }
}
