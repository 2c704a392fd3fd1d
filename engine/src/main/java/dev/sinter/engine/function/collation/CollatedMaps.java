package dev.sinter.engine.function.collation;

import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.function.FunctionDefinition;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.nested.MapKeys;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.MapType;

/** The functions that build and search maps, whose keys may have a collation. */
record CollatedMaps(FunctionDefinition function, Invocation call) {
    Term build() {
        Invocation met = call.name().equals("map")
                ? CollationPrecedence.among(CollationPrecedence.among(call, i -> i % 2 == 0), i -> i % 2 == 1)
                : call;
        return withDistinctKeys(call, function.bind(met));
    }

    /** Returns a map that was built with distinct bytes in its keys, and fails if their collation makes two equal. */
    static Term withDistinctKeys(Invocation call, Term built) {
        if (!(built.type() instanceof MapType type && Types.needsCollator(type.keyType()))) {
            return built;
        }
        if (MapKeys.of(call) == MapKeys.LAST_WINS) {
            throw CollatedCalls.unsupported(
                    call, "a key with a collation while spark.sql.mapKeyDedupPolicy is LAST_WIN");
        }
        return call.binder()
                .let(
                        built,
                        map -> call.binder().let(CollationKey.of(call.function("map_keys", map)), keys -> {
                            Term checked = call.function("map_from_arrays", keys, keys);
                            return call.function("if", call.function("isnull", checked), Literal.nullOf(type), map);
                        }));
    }

    /** Binds a subscript, or a function like it, on a value of any type. */
    Term lookUp() {
        Term base = call.arity(2).argument(0);
        if (!(base.type() instanceof MapType type)) {
            return function.bind(call.withValues(i -> i == 0 ? base : Retype.withoutCollation(call.argument(i))));
        }
        // Only a literal in a subscript takes the collation of the keys.
        boolean adapts = call.name().equals("[]")
                && call.argument(1) instanceof Literal
                && Types.isText(call.argument(1).type())
                && Types.isText(type.keyType());
        Term sought = adapts ? call.cast(call.argument(1), type.keyType()) : call.argument(1);
        if (!Types.needsCollator(type.keyType())) {
            return function.bind(call.withValues(i -> i == 0 ? base : sought));
        }
        if (!Types.isVoid(sought.type()) && !Coercion.sameShape(sought.type(), type.keyType())) {
            throw call.mismatch(1, type.keyType().toString());
        }
        if (call.name().equals("map_contains_key")) {
            return call.function("array_contains", call.function("map_keys", base), sought);
        }
        return call.binder()
                .let(
                        base,
                        map -> CollatedArrays.elementAt(
                                call,
                                call.function("map_values", map),
                                call.function(
                                        "array_position",
                                        call.function("map_keys", map),
                                        call.cast(sought, type.keyType()))));
    }
}
