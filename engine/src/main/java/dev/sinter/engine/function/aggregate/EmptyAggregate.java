package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.GroupStates;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import java.util.List;

/** What an aggregate gives for no rows. It is a constant. */
public record EmptyAggregate(Call aggregate) implements Lowering {
    public static Term of(Call aggregate) {
        return new Call(new EmptyAggregate(aggregate), aggregate.type(), List.of(), aggregate.position());
    }

    @Override
    public String label() {
        return aggregate.operation().label() + "_of_no_rows";
    }

    @Override
    public Value lower(Scope scope, Call call) {
        Code code = scope.code();
        AggregateFunction function = ((AggregateCall) aggregate.operation()).function();
        int words = function.words();
        int objects = function.objects();
        Expr states = code.state()
                .object(GroupStates.class, "states", environment -> new GroupStates(words, objects, bytes -> {}));
        code.run(states, "clear", Exprs.constant(0));
        return function.result(code, aggregate, Accumulator.ofGroup(code, states, Exprs.constant(0), words, objects));
    }
}
