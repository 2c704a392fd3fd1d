package dev.sinter.engine.compile;

import dev.sinter.engine.execute.PreparedRows;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.Subplans;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.plan.CommonRows;
import dev.sinter.engine.plan.Subplan;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.term.Column;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Compiles the subqueries and common tables of a statement, and the uses of those tables. */
final class SubplanCompiler {
    /** Where a run keeps the rows of a common table, and the columns that are left of it. */
    private record Kept(Environment.Key<RowSource> key, List<Column> layout) {}

    private final PlanCompiler plans;
    private final Map<Subplan, Kept> tables = new HashMap<>();

    SubplanCompiler(PlanCompiler plans) {
        this.plans = plans;
    }

    RowSource rows(With with) {
        List<Consumer<Run>> preparations = new ArrayList<>();
        for (int i = with.entries().size() - 1; i >= 0; i--) {
            preparations.add(compile(with.entries().get(i)));
        }
        return new PreparedRows(preparations, plans.rows(with.body()));
    }

    private Consumer<Run> compile(With.Entry entry) {
        RowSource rows = plans.rows(entry.plan());
        Subplan subplan = entry.subplan();
        if (subplan instanceof Subplan.OneRow one) {
            return run -> run.put(one.key(), Subplans.onlyRow(run, rows, one.position()));
        }
        if (subplan instanceof Subplan.Keys keys) {
            return run -> run.put(keys.key(), Subplans.keys(run, rows, keys.types()));
        }
        Environment.Key<RowSource> key = new Environment.Key<>(RowSource.class);
        tables.put(subplan, new Kept(key, entry.plan().columns()));
        return run -> run.put(key, Subplans.allRows(run, rows, subplan.name()));
    }

    void produce(CommonRows use, PipelineBuilder pipeline, Consumer<Scope> above) {
        Kept table = Objects.requireNonNull(tables.get(use.table()));
        Environment.Key<RowSource> key = table.key();
        pipeline.readRows(
                run -> run.get(key).open(run),
                table.layout(),
                row -> above.accept(row.bindOnDemand(
                        use.columns(), i -> row.evaluate(use.sources().get(i)))));
    }
}
