package dev.sinter.engine.function.collection;

import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Needs;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;

/** {@code transform}: each element is computed when its consumer asks for it. */
enum Mapping implements Lowering.Looping {
    INSTANCE;

    @Override
    public String label() {
        return "transform";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        return scope.stream(call.argument(0)).map(scope.code(), call.type(), array -> {
            Elements source = array.elements();
            return Value.array(Elements.of(
                            call.lambda(1).type(),
                            source.length(),
                            index -> apply(scope, call, source.get(index), index)))
                    .lazily();
        });
    }

    @Override
    public Expr forEach(Scope scope, Call call, Elements.Loop body) {
        return scope.forEach(
                call.argument(0), (element, index, exit) -> body.emit(apply(scope, call, element, index), index, exit));
    }

    /** Applies a call's lambda of an element and perhaps its index. */
    static Value apply(Scope scope, Call call, Value element, Expr index) {
        return scope.apply(call.lambda(1), element, Value.of(scope.code(), DataType.INT, index));
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        Need element =
                needs.ofParameters(call.lambda(1), need.part(Need.ELEMENTS)).get(0);
        needs.require(call.argument(0), Need.of(Need.ELEMENTS, element));
    }
}
