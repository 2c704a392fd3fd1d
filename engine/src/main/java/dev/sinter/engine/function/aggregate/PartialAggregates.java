package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.stream.IntStream;

/** Divides an aggregate whose state is only longs into one that gives that state, and one that merges such states. */
public final class PartialAggregates {
    private PartialAggregates() {}

    public static boolean suits(Call call) {
        AggregateCall aggregate = (AggregateCall) call.operation();
        return !aggregate.distinct()
                && aggregate.function().objects() == 0
                && !aggregate.function().dependsOnOrder();
    }

    /** Returns the aggregate that gives the state of another, as a struct. */
    public static Call partial(Call call) {
        AggregateCall aggregate = (AggregateCall) call.operation();
        StructType state = StructType.of(IntStream.range(0, aggregate.function().words())
                .mapToObj(word -> StructField.of("word" + word, DataType.BIGINT))
                .toList());
        return new Call(
                new AggregateCall(new Partial(aggregate.function(), call.type()), false, aggregate.filtered()),
                state,
                call.arguments(),
                call.position());
    }

    /** Returns the aggregate that gives the result of another from its {@link #partial} states. */
    public static Call merged(Call call, Term states) {
        AggregateFunction function = ((AggregateCall) call.operation()).function();
        return new Call(
                new AggregateCall(new Merged(function), false, false), call.type(), List.of(states), call.position());
    }

    private record Partial(AggregateFunction function, DataType type) implements AggregateFunction {
        @Override
        public String label() {
            return "partial_" + function.label();
        }

        @Override
        public int words() {
            return function.words();
        }

        @Override
        public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
            function.add(code, whole(call), state, arguments);
        }

        @Override
        public void merge(Code code, Call call, Accumulator state, Accumulator later) {
            function.merge(code, whole(call), state, later);
        }

        private Call whole(Call call) {
            return new Call(call.operation(), type, call.arguments(), call.position());
        }

        @Override
        public Value result(Code code, Call call, Accumulator state) {
            return Value.struct(call.type(), word -> Value.of(code, DataType.BIGINT, state.word(word)));
        }

        @Override
        public Need need(int argument, Need ofResult) {
            return function.need(argument, Need.ALL);
        }
    }

    private record Merged(AggregateFunction function) implements AggregateFunction {
        @Override
        public String label() {
            return "merge_" + function.label();
        }

        @Override
        public int words() {
            return function.words();
        }

        @Override
        public void add(Code code, Call call, Accumulator state, List<Value> arguments) {
            int count = words();
            Value partial = arguments.get(0);
            Expr words = code.state().object(long[].class, "partial", environment -> new long[count]);
            Accumulator later = new Accumulator(code, state.states(), words, Exprs.constant(0), Exprs.constant(0));
            code.when(Exprs.not(partial.isNull()), () -> {
                for (int word = 0; word < count; word++) {
                    later.setWord(word, partial.field(word).code());
                }
                function.merge(code, call, state, later);
            });
        }

        @Override
        public void merge(Code code, Call call, Accumulator state, Accumulator later) {
            function.merge(code, call, state, later);
        }

        @Override
        public Value result(Code code, Call call, Accumulator state) {
            return function.result(code, call, state);
        }
    }
}
