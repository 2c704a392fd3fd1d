package dev.sinter.engine.function.collection;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.logic.IsNull;
import dev.sinter.engine.function.logic.Not;
import dev.sinter.engine.function.nested.GetFieldOfEach;
import dev.sinter.engine.function.nested.MakeArray;
import dev.sinter.engine.function.nested.MakeMap;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.function.nested.MapKeys;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.StrictVariadic;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.stream.IntStream;

/** The functions that turn maps into entries and back, and that join them. */
public final class MapFunctions {
    private MapFunctions() {}

    @SqlFunction(
            name = "map_entries",
            signature = "(map<K, V>) -> array<struct<key: K, value: V>>",
            doc = "The entries of a map.")
    static Term entries(Invocation call) {
        Term map = call.arity(1).map(0);
        MapType type = (MapType) map.type();
        StructType entry =
                StructType.of(StructField.of("key", type.keyType()), StructField.of("value", type.valueType()));
        return call.apply(Entries.INSTANCE, ArrayType.of(entry), map);
    }

    @SqlFunction(
            name = "map_from_entries",
            signature = "(array<struct<K, V>>) -> map<K, V>",
            doc = "A map of structs that hold a key and a value; null if one of them is null.")
    static Term fromEntries(Invocation call) {
        if (!(CollectionArguments.elementType(call.arity(1), 0) instanceof StructType entry) || entry.size() != 2) {
            throw call.mismatch(0, "an array of structs of two fields");
        }
        Call array = Terms.asCall(call.argument(0), MakeArray.class);
        if (array != null
                && !array.arguments().isEmpty()
                && array.arguments().stream().allMatch(element -> Terms.asCall(element, MakeStruct.class) != null)) {
            return withoutNegativeZero(call, MakeMap.of(call, fieldOfEach(array, 0), fieldOfEach(array, 1)));
        }
        Lambda isNull = call.binder().lambda(List.of(entry), element -> IsNull.of(element.get(0)));
        return call.binder().let(call.argument(0), entries -> {
            Term anyNull = call.apply(new Quantifier(true), DataType.BOOLEAN, entries, isNull);
            return call.function(
                    "case",
                    Not.of(anyNull),
                    withoutNegativeZero(
                            call, MakeMap.of(call, GetFieldOfEach.of(entries, 0), GetFieldOfEach.of(entries, 1))));
        });
    }

    /** Takes the structs that a call of {@code array} spells out apart, so that none is built or can be null. */
    private static Term fieldOfEach(Call array, int field) {
        return MakeArray.of(array.arguments().stream()
                .map(entry -> ((Call) entry).argument(field))
                .toList());
    }

    @SqlFunction(
            name = "map_concat",
            signature = "(map<K, V>...) -> map<K, V>",
            doc = "The entries of all the maps, whose keys must differ.")
    static Term concat(Invocation call) {
        if (call.count() == 0) {
            return call.cast(call.function("map"), MapType.of(DataType.STRING, DataType.STRING));
        }
        IntStream.range(0, call.count()).forEach(i -> CollectionArguments.mapType(call, i));
        List<Term> maps = call.unify(call.arguments());
        return withoutNegativeZero(
                call,
                call.apply(new Concatenation(MapKeys.of(call)), maps.get(0).type(), maps));
    }

    /** Where Spark builds a map entry by entry, the key -0.0 becomes 0.0, as it does when 0.0 is added to it. */
    private static Term withoutNegativeZero(Invocation call, Term map) {
        DataType key = ((MapType) map.type()).keyType();
        if (!Types.isFloating(key)) {
            return map;
        }
        return call.binder()
                .callWithLambda(
                        "transform_keys",
                        call.position(),
                        map,
                        2,
                        entry -> call.function("+", entry.get(0), call.cast(Literal.of(0), key)));
    }

    private enum Entries implements Lowering.Strict, Lowering.Cheap {
        INSTANCE;

        @Override
        public String label() {
            return "map_entries";
        }

        @Override
        public Value apply(Code code, Call call, List<Value> arguments) {
            Value map = arguments.get(0);
            DataType entry = Types.elementOf(call.type());
            return Value.array(Elements.of(
                    entry,
                    map.keys().length(),
                    map.weight() + 1,
                    index ->
                            Value.struct(entry, field -> (field == Need.KEYS ? map.keys() : map.values()).get(index))));
        }

        @Override
        public void need(Call call, Need need, Needs needs) {
            // An entry's fields are numbered as a map's parts are.
            Need entry = need.part(Need.ELEMENTS);
            needs.require(call.argument(0), entry.isNothing() ? Need.SHAPE : entry);
        }
    }

    private record Concatenation(MapKeys policy) implements StrictVariadic {

        @Override
        public String label() {
            return "map_concat";
        }

        @Override
        public Value apply(Code code, Call call, List<Value> maps) {
            Elements keys = new Spliced(code, maps.stream().map(Value::keys).toList(), call.position());
            return policy.build(
                    code,
                    keys,
                    new Spliced(code, maps.stream().map(Value::values).toList(), call.position()),
                    call.position());
        }

        @Override
        public void need(Call call, Need need, Needs needs) {
            call.arguments().forEach(map -> needs.require(map, Needs.union(need, Need.of(Need.KEYS, Need.ALL))));
        }
    }
}
