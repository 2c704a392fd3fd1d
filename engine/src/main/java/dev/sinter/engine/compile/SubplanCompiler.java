package dev.sinter.engine.compile;

import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.subplan.Preparation;
import dev.sinter.engine.execute.subplan.PreparedRows;
import dev.sinter.engine.execute.subplan.RecursiveRows;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.physical.PhysicalPlan.WholeRows;
import dev.sinter.engine.physical.RecursionExec;
import dev.sinter.engine.physical.WithExec;
import dev.sinter.engine.plan.CommonTableScan;
import dev.sinter.engine.plan.Subplan;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.term.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Compiles the subqueries, common tables and recursions of a statement, and the uses of the rows that they keep. */
final class SubplanCompiler {
    /** Where a run keeps the rows of a common table, and the columns that are left of it. */
    private record Kept(Environment.Key<RowSource> key, List<Column> layout) {}

    private final PlanCompiler plans;
    private final Map<Subplan, Kept> tables = new HashMap<>();

    SubplanCompiler(PlanCompiler plans) {
        this.plans = plans;
    }

    RowSource rows(WithExec with) {
        List<Preparation> preparations = new ArrayList<>();
        for (int i = with.subplans().size() - 1; i >= 0; i--) {
            preparations.add(compile(with, with.subplans().get(i), with.plans().get(i)));
        }
        return new PreparedRows(preparations, plans.rows(with.body()));
    }

    private Preparation compile(WithExec with, Subplan subplan, WholeRows plan) {
        RowSource rows = plans.rows(plan);
        if (subplan instanceof Subplan.Scalar scalar) {
            return new Preparation.OnlyRow(
                    scalar.key(), rows, scalar.position(), plans.meters().keyOf(with, "A subquery"));
        }
        if (subplan instanceof Subplan.Keys keys) {
            return new Preparation.Keys(
                    keys.key(), rows, keys.types(), plans.meters().keyOf(with, "The subquery of IN"));
        }
        return new Preparation.CommonTable(
                keep(subplan, plan.columns()),
                rows,
                plans.meters().keyOf(with, "The common table `" + subplan.name() + "`"));
    }

    RowSource rows(RecursionExec recursion) {
        Environment.Key<RowSource> previous = keep(recursion.previous(), recursion.defined());
        return new RecursiveRows(
                plans.rows(recursion.anchor()),
                plans.rows(recursion.step()),
                previous,
                recursion.bounds().levels(),
                recursion.bounds().rows(),
                recursion.bounds().position(),
                plans.meters()
                        .keyOf(
                                recursion,
                                "The recursion `" + recursion.previous().name() + "`"));
    }

    private Environment.Key<RowSource> keep(Subplan table, List<Column> layout) {
        Environment.Key<RowSource> key = new Environment.Key<>(RowSource.class);
        tables.put(table, new Kept(key, layout));
        return key;
    }

    void produce(CommonTableScan use, PipelineBuilder pipeline, Consumer<Scope> above) {
        Kept table = Objects.requireNonNull(tables.get(use.table()));
        Environment.Key<RowSource> key = table.key();
        pipeline.readRows(
                (agenda, sink) -> agenda.produce(agenda.run().get(key), sink),
                table.layout(),
                row -> above.accept(row.bindOnDemand(
                        use.defined(), i -> row.evaluate(use.sources().get(i)))));
    }
}
