package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * An aggregate in a term.
 *
 * @param filtered whether the call's last argument is not the function's, but the condition of {@code FILTER}
 */
public record AggregateCall(AggregateFunction function, boolean distinct, boolean filtered)
        implements Operation.Lifted {
    public static Term of(Invocation call, AggregateFunction function, DataType type, Term... arguments) {
        return call.apply(new AggregateCall(function, false, false), type, arguments);
    }

    /** Returns the aggregate that gives a value of the first row that meets a condition. */
    public static Call firstWhere(Term value, Term condition) {
        AggregateCall first = new AggregateCall(new FirstLast(value.type(), false, false), false, true);
        return new Call(first, value.type(), List.of(value, condition), Call.NOWHERE);
    }

    public AggregateCall inWindow() {
        return new AggregateCall(function.inWindow(), distinct, filtered);
    }

    /** See {@link AggregateFunction#sharedState}. */
    public AggregateCall sharedState() {
        return new AggregateCall(function.sharedState(), distinct, filtered);
    }

    /** Returns the arguments of the function itself. */
    public List<Term> arguments(Call call) {
        return call.arguments().subList(0, call.arguments().size() - (filtered ? 1 : 0));
    }

    /** Returns the condition that a row must meet to count. */
    public Term filter(Call call) {
        return filtered ? call.argument(call.arguments().size() - 1) : Literal.TRUE;
    }

    /** Returns what keeps a call's state: the function, or under {@code DISTINCT} a set in front of it. */
    public AggregateFunction applied(Call call) {
        return distinct
                ? new Distinct(
                        function,
                        Column.structOf(arguments(call).stream()
                                .map(argument -> Column.of("argument", argument))
                                .toList()))
                : function;
    }

    /** Emits the taking in of a row, if it passes the filter. Only then are the arguments evaluated. */
    public void addRow(Code code, Call call, Accumulator state, Function<Term, Value> evaluate) {
        code.when(evaluate.apply(filter(call)).isTrue(), () -> {
            List<Supplier<Value>> arguments = new ArrayList<>();
            for (Term argument : arguments(call)) {
                Value early = picksFallibleField(argument) ? evaluate.apply(argument) : null;
                arguments.add(() -> early != null ? early : evaluate.apply(argument));
            }
            applied(call).addOnDemand(code, call, state, arguments);
        });
    }

    /** Spark picks a field such as {@code items[0].sku} beneath the aggregate, and so fails on any row that lacks it. */
    private static boolean picksFallibleField(Term term) {
        return term instanceof Call call
                && call.canFail()
                && (call.operation().picksField()
                        || call.arguments().stream().anyMatch(AggregateCall::picksFallibleField));
    }

    @Override
    public String label() {
        return function.label() + (distinct ? "_distinct" : "") + (filtered ? "_where" : "");
    }

    @Override
    public void need(Call call, Need need, Needs needs) {
        List<Term> arguments = arguments(call);
        for (int i = 0; i < arguments.size(); i++) {
            needs.require(arguments.get(i), distinct ? Need.ALL : function.need(i, need));
        }
        needs.require(filter(call), Need.ALL);
    }
}
