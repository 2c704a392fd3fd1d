package dev.sinter.engine.function.collection;

import static dev.sinter.engine.function.collection.CollectionArguments.mapType;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.nested.MapKeys;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;

/** The functions that apply a lambda to the entries of maps. */
public final class MapLambdas {
    private MapLambdas() {}

    @SqlFunction(
            name = "transform_keys",
            signature = "(map<K, V>, (K, V) -> L) -> map<L, V>",
            doc = "The map with the keys that the lambda gives, which must differ and not be null.")
    static Term transformKeys(Invocation call) {
        Lambda lambda = ofEntry(call);
        call.requireOrderable(lambda.type());
        return call.apply(
                MapKeys.of(call) == MapKeys.UNIQUE ? OfEntries.TRANSFORM_KEYS : OfEntries.TRANSFORM_AND_MERGE_KEYS,
                MapType.of(lambda.type(), mapType(call, 0).valueType()),
                call.argument(0),
                lambda);
    }

    @SqlFunction(
            name = "transform_values",
            signature = "(map<K, V>, (K, V) -> W) -> map<K, W>",
            doc = "The map with the values that the lambda gives.")
    static Term transformValues(Invocation call) {
        Lambda lambda = ofEntry(call);
        return call.apply(
                OfEntries.TRANSFORM_VALUES,
                MapType.of(mapType(call, 0).keyType(), lambda.type()),
                call.argument(0),
                lambda);
    }

    @SqlFunction(
            name = "map_filter",
            signature = "(map<K, V>, (K, V) -> boolean) -> map<K, V>",
            doc = "The entries for which the lambda is true.")
    static Term filter(Invocation call) {
        Lambda lambda = CollectionArguments.giving(call, ofEntry(call), DataType.BOOLEAN);
        return call.apply(OfEntries.MAP_FILTER, mapType(call, 0), call.argument(0), lambda);
    }

    private static Lambda ofEntry(Invocation call) {
        MapType map = mapType(call.arity(2), 0);
        return call.lambda(1, map.keyType(), map.valueType());
    }

    @SqlFunction(
            name = "map_zip_with",
            signature = "(map<K, V>, map<K, W>, (K, V, W) -> R) -> map<K, R>",
            doc = "What the lambda gives for each key of either map, with null for a value that one lacks.")
    static Term zipWith(Invocation call) {
        MapType left = mapType(call.arity(3), 0);
        MapType right = mapType(call, 1);
        DataType key = CollectionArguments.common(call, left.keyType(), right.keyType(), 1);
        Lambda lambda = call.lambda(2, key, left.valueType(), right.valueType());
        return call.apply(
                Zip.INSTANCE,
                MapType.of(key, lambda.type()),
                call.cast(call.argument(0), MapType.of(key, left.valueType())),
                call.cast(call.argument(1), MapType.of(key, right.valueType())),
                lambda);
    }

    private enum OfEntries implements Lowering {
        TRANSFORM_KEYS,
        TRANSFORM_AND_MERGE_KEYS,
        TRANSFORM_VALUES,
        MAP_FILTER;

        @Override
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }

        @Override
        public Value lower(Scope scope, Call call) {
            Code code = scope.code();
            Lambda lambda = call.lambda(1);
            return scope.evaluate(call.argument(0)).map(code, call.type(), map -> {
                Elements results = Elements.of(
                        lambda.type(),
                        map.keys().length(),
                        index -> scope.apply(
                                lambda, map.keys().get(index), map.values().get(index)));
                return switch (this) {
                    case TRANSFORM_VALUES -> Value.map(map.keys(), results).lazily();
                    case TRANSFORM_KEYS, TRANSFORM_AND_MERGE_KEYS -> {
                        Elements keys =
                                Value.array(results).lazily().settle(code).elements();
                        MapKeys policy = this == TRANSFORM_KEYS ? MapKeys.UNIQUE : MapKeys.LAST_WINS;
                        yield policy.build(code, keys, map.values(), call.position());
                    }
                    case MAP_FILTER -> {
                        Expr kept = Filtering.positionsWhere(code, results, (passes, index) -> passes.isTrue());
                        yield Value.map(
                                map.keys().select(code, kept), map.values().select(code, kept));
                    }
                };
            });
        }

        @Override
        public void need(Call call, Need need, Needs needs) {
            List<Need> entry =
                    needs.ofParameters(call.lambda(1), this == TRANSFORM_VALUES ? need.part(Need.VALUES) : Need.ALL);
            Need keys = canFail() ? Need.NOTHING : need.part(Need.KEYS);
            Need values = this == TRANSFORM_VALUES ? Need.NOTHING : need.part(Need.VALUES);
            needs.require(
                    call.argument(0),
                    Need.of(Map.of(
                            Need.KEYS,
                            Needs.union(keys, entry.get(0)),
                            Need.VALUES,
                            Needs.union(values, entry.get(1)))));
        }

        @Override
        public boolean canFail() {
            return this == TRANSFORM_KEYS || this == TRANSFORM_AND_MERGE_KEYS;
        }
    }

    private enum Zip implements Lowering.Looping {
        INSTANCE;

        @Override
        public String label() {
            return "map_zip_with";
        }

        @Override
        public Value lower(Scope scope, Call call) {
            Code code = scope.code();
            return scope.strictly(call.type(), call.arguments().subList(0, 2), maps -> {
                ElementSet keys = new ElementSet(code, maps.get(0).keys().type());
                List<Expr> positions = maps.stream()
                        .map(map -> positionsByNumber(code, keys, map.keys()))
                        .toList();
                Elements all = keys.elements();
                return Value.map(all, Elements.of(call.lambda(2).type(), all.length(), number -> {
                            IntFunction<Value> side = i -> maps.get(i)
                                    .values()
                                    .getOrNull(
                                            code,
                                            code.let("position", Exprs.invoke(positions.get(i), "getIfSet", number)));
                            return scope.apply(call.lambda(2), all.get(number), side.apply(0), side.apply(1));
                        }))
                        .lazily();
            });
        }

        /** Adds a map's keys to the set, and returns the list of their positions by their numbers in it. */
        private static Expr positionsByNumber(Code code, ElementSet set, Elements keys) {
            Expr positions = code.state().positions();
            code.run(positions, "clear");
            keys.forEach(code, (key, index, exit) -> code.run(positions, "setOnce", set.add(key), index));
            return positions;
        }

        @Override
        public void need(Call call, Need need, Needs needs) {
            List<Need> parameters = needs.ofParameters(call.lambda(2), need.part(Need.VALUES));
            for (int i = 0; i < 2; i++) {
                needs.require(
                        call.argument(i), Need.of(Map.of(Need.KEYS, Need.ALL, Need.VALUES, parameters.get(i + 1))));
            }
        }
    }
}
