package dev.sinter.engine.function.collection;

import dev.sinter.engine.lower.Cell;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Needs;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import java.util.function.Function;

/** {@code aggregate}: the arguments are the array, the first state, the lambda that merges, and the one that finishes. */
enum Reduction implements Lowering.Looping {
    INSTANCE;

    @Override
    public String label() {
        return "aggregate";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        if (!call.argument(1).canFail()) {
            return reduce(scope, call, body -> scope.forEach(call.argument(0), body));
        }
        // The first state is computed only for an array that is not null.
        return scope.stream(call.argument(0))
                .map(
                        scope.code(),
                        call.type(),
                        array -> reduce(scope, call, body -> array.forEach(scope.code(), body)));
    }

    private static Value reduce(Scope scope, Call call, Function<Elements.Loop, Expr> loop) {
        Cell state = Cell.forLoop(scope.code(), scope.stream(call.argument(1)));
        Expr isNull =
                loop.apply((element, index, exit) -> state.set(scope.apply(call.lambda(2), state.get(), element)));
        return Value.unless(scope.code(), isNull, call.type(), () -> scope.apply(call.lambda(3), state.get()));
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        needs.require(call.lambda(3), need);
        needs.require(call.argument(1), Need.ALL);
        Need element = needs.ofParameters(call.lambda(2), Need.ALL).get(1);
        needs.require(call.argument(0), Need.of(Need.ELEMENTS, element));
    }
}
