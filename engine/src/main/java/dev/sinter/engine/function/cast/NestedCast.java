package dev.sinter.engine.function.cast;

import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.function.nested.MakeArray;
import dev.sinter.engine.function.nested.MakeStruct;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.format.Need;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import dev.sinter.types.MapType;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A cast of an array, a map or a struct, as a view that converts each part when it is asked for. The arguments are the
 * value and a lambda for each of its {@linkplain Types#parts parts}.
 *
 * @param checksKeys whether a key may become null, which makes the whole map null
 */
record NestedCast(boolean checksKeys) implements Lowering.Cheap {
    static Term of(Binder binder, Term term, DataType to, CastMode mode, int position) {
        if (Coercion.sameShape(term.type(), to) && !isConstructor(term)) {
            return Retype.of(term, to);
        }
        List<DataType> targets = Types.parts(to);
        List<Term> arguments = new ArrayList<>();
        if (term instanceof Call built && isConstructor(built)) {
            for (Term part : built.arguments()) {
                DataType target = targets.get(to instanceof StructType ? arguments.size() : Need.ELEMENTS);
                arguments.add(Casts.convert(binder, part, target, mode, position));
            }
            return new Call(built.operation(), to, arguments, built.position());
        }
        arguments.add(term);
        for (DataType part : Types.parts(term.type())) {
            DataType target = targets.get(arguments.size() - 1);
            arguments.add(binder.lambda(
                    List.of(part), variables -> Casts.convert(binder, variables.get(0), target, mode, position)));
        }
        boolean checksKeys = mode != CastMode.ANSI
                && term.type() instanceof MapType map
                && !map.keyType().equals(targets.get(Need.KEYS))
                && targets.get(Need.KEYS).kind() != DataType.Kind.STRING;
        return new Call(new NestedCast(checksKeys), to, arguments, position);
    }

    private static boolean isConstructor(Term term) {
        return term instanceof Call call
                && (call.operation() instanceof MakeArray || call.operation() instanceof MakeStruct);
    }

    @Override
    public String label() {
        return "cast";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Value source = checksKeys ? scope.evaluate(call.argument(0)) : scope.stream(call.argument(0));
        return source.map(scope.code(), call.type(), value -> {
            if (call.type() instanceof StructType) {
                return Value.struct(call.type(), field -> scope.apply(call.lambda(field + 1), value.field(field)))
                        .lazily();
            }
            if (call.type() instanceof ArrayType) {
                return Value.array(convert(scope, call.lambda(1), value.elements()))
                        .lazily();
            }
            Elements keys = convert(scope, call.lambda(1), value.keys());
            Value map = Value.map(keys, convert(scope, call.lambda(2), value.values()))
                    .lazily();
            return checksKeys ? map.withNull(anyNull(scope.code(), keys)) : map;
        });
    }

    private static Elements convert(Scope scope, Lambda cast, Elements elements) {
        return elements.map(cast.type(), element -> scope.apply(cast, element));
    }

    private static Local anyNull(Code code, Elements keys) {
        Local found = code.variable("lostKey", Exprs.FALSE);
        keys.forEach(code, (key, index, exit) -> code.when(key.isNull(), () -> code.assign(found, Exprs.TRUE)));
        return found;
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        Map<Integer, Need> parts = new HashMap<>();
        for (int part = 0; part + 1 < call.arguments().size(); part++) {
            Need ofResult = checksKeys && part == Need.KEYS ? Need.ALL : need.part(part);
            parts.put(part, needs.ofParameters(call.lambda(part + 1), ofResult).get(0));
        }
        needs.require(call.argument(0), Need.of(parts));
    }

    @Override
    public int cost() {
        return COSTLY / 2;
    }
}
