package dev.sinter.engine.function.json;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.TypeArguments;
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
        return call.apply(FollowPath.INSTANCE, DataType.STRING, call.arity(2).string(0), call.string(1));
    }

    @SqlFunction(
            name = "json_array_length",
            signature = "(json string) -> int",
            doc = "The number of elements of a JSON array. Null for anything else.")
    static Term arrayLength(Invocation call) {
        return call.apply(
                new ReadJson(call.name(), Outline.LENGTH),
                DataType.INT,
                call.arity(1).string(0));
    }

    @SqlFunction(
            name = "json_object_keys",
            signature = "(json string) -> array<string>",
            doc = "The keys of a JSON object. Null for anything else.")
    static Term objectKeys(Invocation call) {
        return call.apply(
                new ReadJson(call.name(), Outline.KEYS),
                ArrayType.of(DataType.STRING),
                call.arity(1).string(0));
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
        return new Generator(call.name(), false, false, true, /* givesOneRow= */ true)
                .of(MakeArray.of(List.of(values)), call.position());
    }

    @SqlFunction(
            name = "from_json",
            signature = "(json string, schema string[, options map]) -> struct, array or map",
            doc =
                    "Reads JSON as the type that a constant DDL string gives. What does not fit is null, unless the option"
                            + " mode is FAILFAST.")
    static Term fromJson(Invocation call) {
        DataType type = TypeArguments.of(call.arity(2, 3), 1);
        JsonOptions options = JsonOptions.of(call, 2);
        if (type.equals(DataType.VARIANT)) {
            return call.function(
                    TypedReading.of(type, options).failsFast() ? "parse_json" : "try_parse_json", call.string(0));
        }
        if (!Types.isNested(type)
                || Types.contains(
                        type,
                        part -> part instanceof MapType map && !map.keyType().equals(DataType.STRING))) {
            throw new SinterException(
                    DATATYPE_MISMATCH,
                    "from_json cannot read " + type + ". Ask for a struct, an array or a map, with strings as keys.");
        }
        return call.apply(new ReadJson(call.name(), TypedReading.of(type, options)), type, call.string(0));
    }

    @SqlFunction(
            name = {"parse_json", "try_parse_json"},
            signature = "(json string) -> variant",
            doc =
                    "A JSON text as a variant. The try_ form gives null for a text that is not JSON, or that repeats a key.")
    static Term parseJson(Invocation call) {
        MethodCall parse =
                call.method(JsonToVariant.class, "parse").raising(call.name().equals("parse_json"));
        return call.apply(parse, DataType.VARIANT, call.arity(1).string(0));
    }

    @SqlFunction(
            name = "to_json",
            signature = "(struct, array or map[, options map]) -> string",
            doc =
                    "Writes a value as JSON. A struct's null fields are left out, unless the option ignoreNullFields is false.")
    static Term toJson(Invocation call) {
        Term value = call.arity(1, 2).argument(0);
        JsonOptions options = JsonOptions.of(call, 1);
        if (!Types.isNested(value.type())
                && !Types.isVoid(value.type())
                && !value.type().equals(DataType.VARIANT)) {
            throw call.mismatch(0, "a struct, an array or a map");
        }
        return new JsonWriting(call, options).text(value, 0);
    }
}
