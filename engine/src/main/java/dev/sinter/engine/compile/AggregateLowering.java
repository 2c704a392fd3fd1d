package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.execute.aggregate.Aggregation;
import dev.sinter.engine.execute.aggregate.AggregationKernel;
import dev.sinter.engine.execute.aggregate.PreAggregator;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.physical.AggregateExec;
import dev.sinter.spi.code.Expr;
import java.util.function.Consumer;

/** Lowers an aggregate to the end of one pipeline, which fills the groups, and the start of the next, which reads them. */
final class AggregateLowering {
    private final AggregateExec aggregate;
    private final AggregateStates states;

    AggregateLowering(AggregateExec aggregate) {
        this.aggregate = aggregate;
        this.states = new AggregateStates(aggregate);
    }

    void produce(PipelineBuilder pipeline, Consumer<Scope> above) {
        PipelineBuilder filling = pipeline.plans().newPipeline();
        GeneratedClass generated = fill(filling);
        Aggregation aggregation = new Aggregation(
                filling.source(),
                generated,
                states.words(),
                states.objects(),
                aggregate.keys().isEmpty(),
                pipeline.plans().meters().keyOf(aggregate, aggregate.operator()));
        Code code = pipeline.code();
        Expr groups = pipeline.takeFrom(aggregation, Aggregation.Groups.class);
        Expr table = code.let("table", Exprs.invoke(groups, "table"));
        Expr first = code.let("first", Exprs.invoke(groups, "first"));
        pipeline.forEachRow(index -> {
            Expr group = code.let("group", Exprs.add(first, index));
            Scope keys = states.bindKeys(new Scope(code), table, group);
            above.accept(states.bindResults(keys, Exprs.invoke(table, "states"), group));
        });
    }

    private GeneratedClass fill(PipelineBuilder pipeline) {
        Code code = pipeline.code();
        Expr table = code.state().lookUp(PreAggregator.KEY, "groups");
        pipeline.loopOver(
                aggregate.input(),
                row -> states.addRow(
                        row,
                        Exprs.invoke(table, "states"),
                        (scope, keys) -> keys.isEmpty()
                                ? Exprs.constant(0)
                                : GroupLookup.emit(scope, table, keys, states.objects() > 0)));
        code.method(
                AggregationKernel.class,
                "merge",
                parameters ->
                        states.merge(code, parameters.get(0), parameters.get(1), parameters.get(2), parameters.get(3)));
        return pipeline.finish("Groups", AggregationKernel.class);
    }
}
