package dev.sinter.engine.function.window;

import static dev.sinter.engine.emit.Exprs.invoke;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.execute.window.SlidingStates;
import dev.sinter.engine.function.aggregate.Accumulator;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.aggregate.AggregateFunction;
import dev.sinter.engine.lower.Cell;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.runtime.Rows;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Needs;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import java.util.function.Function;
import java.util.function.Supplier;

/** An aggregate over each row's frame. The code does the adding and merging that a {@link SlidingStates} asks for. */
public record FramedAggregate(AggregateCall aggregate) implements WindowFunction {
    @Override
    public String label() {
        return aggregate.label();
    }

    @Override
    public Supplier<Value> prepare(Rows rows, Call call) {
        Code code = rows.code();
        AggregateFunction function = aggregate.applied(call);
        int words = function.words();
        int objects = function.objects();
        boolean single = function.grows() || !rows.startMoves();
        Expr sliding = code.state()
                .object(SlidingStates.class, "sliding", environment -> new SlidingStates(words, objects, single));
        Expr states = code.let("states", invoke(sliding, "reset", rows.cursor()));
        Function<String, Accumulator> state =
                which -> Accumulator.ofGroup(code, states, code.let(which, invoke(sliding, which)), words, objects);
        Cell result = Cell.forLoop(code, Value.nullOf(call.type()));
        return () -> {
            code.when(invoke(sliding, "moveTo", rows.frameStart(), rows.frameEnd()), () -> {
                code.loop(invoke(sliding, "nextStep"), exit -> {
                    Accumulator target = state.apply("target");
                    code.when(
                            invoke(sliding, "addsRow"),
                            () -> aggregate.addRow(code, call, target, rows.at(invoke(sliding, "source"))),
                            () -> function.merge(code, call, target, state.apply("source")));
                });
                result.set(function.result(code, call, state.apply("result")));
            });
            return result.get();
        };
    }

    @Override
    public boolean needsOrder() {
        return false;
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        aggregate.need(call, need, needs);
    }
}
