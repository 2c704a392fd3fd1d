package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.aggregate.Accumulator;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.aggregate.AggregateFunction;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.physical.AggregateExec;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** Where the state of each of an operator's aggregates lies among a group's, and the code that works on them all. */
final class AggregateStates {
    private record Part(Call call, AggregateCall aggregate, int firstWord, int firstObject) {
        Accumulator in(Accumulator group) {
            return group.skip(firstWord, firstObject);
        }

        AggregateFunction function() {
            return aggregate.applied(call);
        }
    }

    private final AggregateExec operator;
    private final List<Part> parts = new ArrayList<>();

    /** The parts that have a state of their own. The others share one of these, as a mean does that of a sum. */
    private final List<Part> keepers = new ArrayList<>();

    private int words;
    private int objects;

    AggregateStates(AggregateExec operator) {
        this.operator = operator;
        Map<Object, Part> byState = new HashMap<>();
        for (Definition definition : operator.aggregates()) {
            Call call = (Call) definition.term();
            AggregateCall aggregate = (AggregateCall) call.operation();
            Part own = new Part(call, aggregate, words, objects);
            Part earlier = call.isDeterministic()
                    ? byState.putIfAbsent(List.of(aggregate.sharedState(), call.arguments()), own)
                    : null;
            parts.add(earlier == null ? own : new Part(call, aggregate, earlier.firstWord, earlier.firstObject));
            if (earlier == null) {
                keepers.add(own);
                words += own.function().words();
                objects += own.function().objects();
            }
        }
    }

    int words() {
        return words;
    }

    int objects() {
        return objects;
    }

    /** Emits the taking in of a row. {@code findGroup} emits the search for the group of its keys. */
    void addRow(Scope row, Expr states, BiFunction<Scope, List<Term>, Expr> findGroup) {
        Scope scope = row.sharing(operator.terms());
        Accumulator state = stateOf(row.code(), states, findGroup.apply(scope, Definition.terms(operator.keys())));
        keepers.forEach(part -> part.aggregate().addRow(row.code(), part.call(), part.in(state), scope::evaluate));
    }

    void merge(Code code, Expr states, Expr group, Expr laterStates, Expr laterGroup) {
        Accumulator state = stateOf(code, states, group);
        Accumulator later = stateOf(code, laterStates, laterGroup);
        keepers.forEach(part -> part.function().merge(code, part.call(), part.in(state), part.in(later)));
    }

    /** Adds the keys of a group to a scope, from a table that has the method {@code key}. */
    Scope bindKeys(Scope scope, Expr table, Expr group) {
        Code code = scope.code();
        List<Column> keys = Definition.columns(operator.keys());
        Value key = Value.of(
                code,
                Column.structOf(keys),
                Exprs.invoke(table, "key", group, code.state().slice()));
        return scope.bindOnDemand(keys, key::field);
    }

    Scope bindResults(Scope scope, Expr states, Expr group) {
        Code code = scope.code();
        Accumulator state = stateOf(code, states, group);
        return scope.bindOnDemand(Definition.columns(operator.aggregates()), i -> {
            Part part = parts.get(i);
            return part.function().result(code, part.call(), part.in(state)).settle(code);
        });
    }

    private Accumulator stateOf(Code code, Expr states, Expr group) {
        return Accumulator.ofGroup(code, code.let("states", states), group, words, objects);
    }
}
