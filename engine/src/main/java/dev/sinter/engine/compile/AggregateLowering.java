package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.Pipeline;
import dev.sinter.engine.execute.aggregate.Aggregation;
import dev.sinter.engine.execute.aggregate.AggregationKernel;
import dev.sinter.engine.execute.aggregate.GroupTable;
import dev.sinter.engine.function.aggregate.Accumulator;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.aggregate.AggregateFunction;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Lowers an aggregate to the end of one pipeline, which fills the groups, and the start of the next, which reads them. */
final class AggregateLowering {
    /** An aggregate, and where its state lies among a group's. */
    private record Slot(Call call, AggregateCall aggregate, int firstWord, int firstObject) {
        Accumulator in(Accumulator group) {
            return group.skip(firstWord, firstObject);
        }

        AggregateFunction function() {
            return aggregate.applied(call);
        }
    }

    private final Aggregate aggregate;
    private final List<Slot> slots = new ArrayList<>();
    private int words;
    private int objects;

    AggregateLowering(Aggregate aggregate) {
        this.aggregate = aggregate;
        for (Definition definition : aggregate.aggregates()) {
            Call call = (Call) definition.term();
            Slot slot = new Slot(call, (AggregateCall) call.operation(), words, objects);
            slots.add(slot);
            words += slot.function().words();
            objects += slot.function().objects();
        }
    }

    void produce(PipelineBuilder pipeline, Consumer<Scope> above) {
        Pipeline input = fill(pipeline.plans().newPipeline());
        Code code = pipeline.code();
        Expr groups = pipeline.takeFrom(
                new Aggregation(input, words, objects, aggregate.keys().isEmpty(), aggregate.operator()),
                Aggregation.Groups.class);
        Expr table = code.let("table", Exprs.invoke(groups, "table"));
        Expr first = code.let("first", Exprs.invoke(groups, "first"));
        List<Column> keys = Definition.columns(aggregate.keys());
        code.repeat(Exprs.invoke(groups, "size"), (index, exit) -> {
            Expr group = code.let("group", Exprs.add(first, index));
            Value key = Value.of(
                    code,
                    Column.structOf(keys),
                    Exprs.invoke(table, "key", group, code.state().slice()));
            Accumulator state = stateOf(code, Exprs.invoke(table, "states"), group);
            above.accept(new Scope(code)
                    .bindOnDemand(keys, key::field)
                    .bindOnDemand(Definition.columns(aggregate.aggregates()), i -> {
                        Slot slot = slots.get(i);
                        return slot.function()
                                .result(code, slot.call(), slot.in(state))
                                .settle(code);
                    }));
        });
    }

    private Pipeline fill(PipelineBuilder pipeline) {
        Code code = pipeline.code();
        Expr table = code.state().lookUp(GroupTable.KEY, "table");
        pipeline.loopOver(aggregate.input(), scope -> addRow(scope, table));
        code.method(AggregationKernel.class, "merge", parameters -> {
            Accumulator state = stateOf(code, parameters.get(0), parameters.get(1));
            Accumulator later = stateOf(code, parameters.get(2), parameters.get(3));
            slots.forEach(slot -> slot.function().merge(code, slot.call(), slot.in(state), slot.in(later)));
        });
        return pipeline.finish("Groups", AggregationKernel.class);
    }

    private void addRow(Scope row, Expr table) {
        Code code = row.code();
        List<Term> keys = Definition.terms(aggregate.keys());
        List<Term> terms = new ArrayList<>(keys);
        slots.forEach(slot -> terms.addAll(slot.call().arguments()));
        Scope scope = row.sharing(terms);
        Expr group = keys.isEmpty() ? Exprs.constant(0) : GroupLookup.emit(scope, table, keys);
        Accumulator state = stateOf(code, Exprs.invoke(table, "states"), group);
        slots.forEach(slot -> slot.aggregate().addRow(code, slot.call(), slot.in(state), scope::evaluate));
    }

    private Accumulator stateOf(Code code, Expr states, Expr group) {
        return Accumulator.ofGroup(code, code.let("states", states), group, words, objects);
    }
}
