package dev.sinter.engine.optimize.subquery;

import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.CommonTableScan;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Subplan;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Terms;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The distinct values that the outer rows give a subquery's parameters. The rows are shared only if it is asked for. */
final class Domain {
    private final List<Definition> keys;
    private final Consumer<With.Entry> addEntry;
    private LogicalPlan outerRows;
    private @Nullable CommonTableScan shared;

    /** Creates the domain of some parameters, each defined by a term over the outer rows. */
    Domain(LogicalPlan outerRows, List<Definition> keys, Consumer<With.Entry> addEntry) {
        this.outerRows = outerRows;
        this.keys = keys;
        this.addEntry = addEntry;
    }

    List<Column> parameters() {
        return Definition.columns(keys);
    }

    /** Returns the outer rows as they must be read, once every copy of the domain has been made. */
    LogicalPlan outerRows() {
        return outerRows;
    }

    /** Returns a new plan of the domain, with a column for each parameter. */
    LogicalPlan newPlan() {
        if (shared == null) {
            outerRows = share(outerRows, Terms.columns(Definition.terms(keys)));
        }
        CommonTableScan rows = Objects.requireNonNull(shared);
        return Plans.copy(new Project(new Aggregate(rows, keys, List.of(), "A correlated subquery"), List.of()))
                .input();
    }

    /** Shares the rows beneath what only adds other columns, so that the subqueries of one SELECT share one table. */
    private LogicalPlan share(LogicalPlan plan, Set<Column> used) {
        boolean keepsRows = plan instanceof Compute
                || (plan instanceof Join join
                        && join.kind().givesEveryLeftRow()
                        && !join.kind().keepsRight());
        if (keepsRows && new HashSet<>(plan.inputs().get(0).columns()).containsAll(used)) {
            List<LogicalPlan> inputs = new ArrayList<>(plan.inputs());
            inputs.set(0, share(inputs.get(0), used));
            return plan.withInputs(inputs);
        }
        if (plan instanceof CommonTableScan scan) {
            shared = scan;
            return scan;
        }
        List<Column> columns = plan.columns();
        Project rows = Plans.copy(new Project(plan, Definition.copiesOf(columns)));
        Subplan.CommonTable table = new Subplan.CommonTable("outer rows");
        addEntry.accept(new With.Entry(table, rows));
        shared = new CommonTableScan(table, columns, rows.defined());
        return shared;
    }
}
