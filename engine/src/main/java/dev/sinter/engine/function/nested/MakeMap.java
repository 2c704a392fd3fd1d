package dev.sinter.engine.function.nested;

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

/**
 * A map from an array of keys and an array of values. The keys are checked first; the values are computed as they are
 * written.
 *
 * @param checked whether the keys are constants that were found sound when the statement was compiled
 * @param ofPairs whether it was written as {@code map(key, value, ...)}
 */
public record MakeMap(boolean checked, boolean ofPairs) implements Lowering, NeverNull {
    public static Term of(Invocation call, Term keys, Term values) {
        return of(call, keys, values, false);
    }

    static Term of(Invocation call, Term keys, Term values, boolean ofPairs) {
        MapType type = MapType.of(Types.elementOf(keys.type()), Types.elementOf(values.type()));
        if (!Types.isOrderable(type.keyType())) {
            throw new SinterException(
                    "DATATYPE_MISMATCH", "The keys of a map cannot be or hold maps, but are " + type.keyType() + ".");
        }
        Literal known = keys.isConstant() ? call.binder().folder().tryFold(keys) : null;
        boolean sound = known != null
                && call.binder()
                                .folder()
                                .tryFold(call.apply(
                                        new MakeMap(false, ofPairs),
                                        MapType.of(type.keyType(), type.keyType()),
                                        known,
                                        known))
                        != null;
        return call.apply(new MakeMap(sound, ofPairs), type, known != null && sound ? known : keys, values);
    }

    @Override
    public String label() {
        return "map";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        return scope.evaluate(call.argument(0))
                .map(
                        code,
                        call.type(),
                        keyArray -> scope.stream(call.argument(1)).map(code, call.type(), valueArray -> {
                            Elements keys = keyArray.elements();
                            Elements values = valueArray.elements();
                            code.when(
                                    Exprs.notEqual(keys.length(), values.length()),
                                    () -> code.raise(
                                            call.position(),
                                            Exprs.call(
                                                    MapKeys.class, "unequalLengths", keys.length(), values.length())));
                            if (!checked) {
                                MapKeys.check(code, keys, call.position());
                            }
                            return Value.map(keys, values).lazily();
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
