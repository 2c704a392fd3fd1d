package dev.sinter.engine.function.nested;

import static dev.sinter.ErrorCondition.DATATYPE_MISMATCH;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.NeverNull;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import dev.sinter.types.MapType;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A map from an array of keys and an array of values. The keys are checked first; the values are computed as they are
 * written.
 *
 * @param policy null if the keys are constants that were found sound when the statement was compiled
 * @param ofPairs whether it was written as {@code map(key, value, ...)}
 */
public record MakeMap(@Nullable MapKeys policy, boolean ofPairs) implements Lowering, NeverNull {
    public static Term of(Invocation call, Term keys, Term values) {
        return of(call, keys, values, false);
    }

    static Term of(Invocation call, Term keys, Term values, boolean ofPairs) {
        MapType type = MapType.of(Types.elementOf(keys.type()), Types.elementOf(values.type()));
        if (Types.hasMap(type.keyType()) || Types.hasVariant(type.keyType())) {
            throw new SinterException(
                    DATATYPE_MISMATCH,
                    "The keys of a map cannot be or hold maps or variants, but are " + type.keyType() + ".");
        }
        Literal known = keys.isConstant() ? call.binder().folder().tryFold(keys) : null;
        boolean sound = known != null
                && call.binder()
                                .folder()
                                .tryFold(call.apply(
                                        new MakeMap(MapKeys.UNIQUE, ofPairs),
                                        MapType.of(type.keyType(), type.keyType()),
                                        known,
                                        known))
                        != null;
        return call.apply(
                new MakeMap(sound ? null : MapKeys.of(call), ofPairs),
                type,
                known != null && sound ? known : keys,
                values);
    }

    /** Returns whether a lookup may compare with each key in turn, and need not build the map. */
    boolean isPlainCase() {
        return ofPairs && policy != null;
    }

    @Override
    public String label() {
        return "map";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        // Values that lose must be computed all the same, as they can fail.
        Function<Term, Value> lowerValues = policy == MapKeys.LAST_WINS ? scope::evaluate : scope::stream;
        return scope.evaluate(call.argument(0))
                .map(
                        code,
                        call.type(),
                        keyArray -> lowerValues.apply(call.argument(1)).map(code, call.type(), valueArray -> {
                            Elements keys = keyArray.elements();
                            Elements values = valueArray.elements();
                            code.when(
                                    Exprs.notEqual(keys.length(), values.length()),
                                    () -> code.raise(
                                            call.position(),
                                            Exprs.call(
                                                    MapKeys.class, "unequalLengths", keys.length(), values.length())));
                            return (policy == null
                                            ? Value.map(keys, values)
                                            : policy.build(code, keys, values, call.position()))
                                    .lazily();
                        }));
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        needs.require(call.argument(0), Need.ALL);
        needs.require(call.argument(1), Need.of(Need.ELEMENTS, need.part(Need.VALUES)));
    }

    @Override
    public boolean isNeverNull(Call call) {
        return call.arguments().stream().allMatch(NeverNull::holdsFor);
    }
}
