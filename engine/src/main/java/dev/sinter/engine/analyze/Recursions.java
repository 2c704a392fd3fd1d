package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.CANNOT_MERGE_INCOMPATIBLE_DATA_TYPE;
import static dev.sinter.ErrorCondition.INVALID_RECURSIVE_CTE;
import static dev.sinter.ErrorCondition.INVALID_RECURSIVE_REFERENCE;
import static dev.sinter.ErrorCondition.NUM_COLUMNS_MISMATCH;
import static dev.sinter.ErrorCondition.UNION_NOT_SUPPORTED_IN_RECURSIVE_CTE;

import dev.sinter.SinterException;
import dev.sinter.engine.coerce.Coercion;
import dev.sinter.engine.function.Retype;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.CommonTableScan;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Recursion;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.plan.Subplan;
import dev.sinter.engine.plan.Subquery;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.Children;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Resolves one table of {@code WITH RECURSIVE}, which is {@code anchor UNION ALL step} if it reads itself. */
final class Recursions {
    private final Analyzer analyzer;
    private final CommonTables tables;
    private final PlanNode.CommonTable table;
    private final Subplan.CommonTable previous;
    private boolean readsItself;

    Recursions(Analyzer analyzer, PlanNode.CommonTable table) {
        this.analyzer = analyzer;
        this.tables = analyzer.commonTables();
        this.table = table;
        this.previous = new Subplan.CommonTable(table.name());
    }

    Analyzed analyze() {
        return tables.naming(
                table.name(),
                () -> {
                    throw new SinterException(
                            INVALID_RECURSIVE_CTE,
                            "`" + table.name() + "` can read itself only after its last UNION ALL. Write it as the"
                                    + " first rows, UNION ALL, and the rows that follow from those.");
                },
                () -> analyze(table.query()));
    }

    private Analyzed analyze(PlanNode query) {
        if (query instanceof PlanNode.With with && with.tables().stream().noneMatch(inner -> isOwnName(inner.name()))) {
            return tables.with(with, this::analyze);
        }
        if (query instanceof PlanNode.SetOperation union
                && union.operator() == PlanNode.SetOperator.UNION
                && mentionsTable(union.right())) {
            return recursion(union);
        }
        return named(analyzer.analyze(query));
    }

    private Analyzed named(Analyzed query) {
        return Analyzer.alias(query, table.name(), table.columns());
    }

    private boolean isOwnName(String name) {
        return name.equalsIgnoreCase(table.name());
    }

    /** An inner {@code WITH} may give the name to another table, so this can be true of a query that is no step. */
    private boolean mentionsTable(PlanNode query) {
        Deque<Node> pending = new ArrayDeque<>(List.of(query));
        while (!pending.isEmpty()) {
            Node node = pending.pop();
            if (node instanceof PlanNode.Table named
                    && named.parts().size() == 1
                    && isOwnName(named.parts().get(0))) {
                return true;
            }
            pending.addAll(Children.of(node));
        }
        return false;
    }

    private Analyzed recursion(PlanNode.SetOperation union) {
        Analyzed first = named(analyzer.analyze(union.left()));
        Project anchor = new Project(
                first.relation(),
                first.names().visible().stream()
                        .map(entry -> Definition.of(entry.name(), Retype.withoutChar(entry.column())))
                        .toList());
        List<Column> columns = anchor.defined().stream().map(Column::copy).toList();
        With step = tables.scope(() -> tables.naming(
                table.name(),
                () -> {
                    readsItself = true;
                    return CommonTables.scan(previous, columns, first.names());
                },
                () -> asStep(analyzer.analyze(union.right()), columns, union.position())));
        if (!readsItself) {
            return named(analyzer.analyze(union));
        }
        if (!union.all()) {
            throw new SinterException(
                            UNION_NOT_SUPPORTED_IN_RECURSIVE_CTE,
                            "A recursion cannot drop the rows that it has seen. Use UNION ALL, and a condition that ends it.")
                    .at(union.position());
        }
        checkPlaces(step);
        Recursion recursion = new Recursion(anchor, step, previous, columns, bounds());
        if (Correlation.isUsedIn(recursion)) {
            throw Correlation.unsupported("A recursion cannot use the columns of an enclosing query. Join it instead.");
        }
        return new Analyzed(recursion, first.names().over(columns));
    }

    private Project asStep(Analyzed step, List<Column> columns, int position) {
        List<Namespace.Entry> entries = step.names().visible();
        if (entries.size() != columns.size()) {
            throw new SinterException(
                            NUM_COLUMNS_MISMATCH,
                            "The recursion starts with " + columns.size() + " columns, and goes on with "
                                    + entries.size() + ". Select as many on each side of UNION ALL.")
                    .at(position);
        }
        List<Definition> definitions = new ArrayList<>();
        for (Column column : columns) {
            Column value = entries.get(definitions.size()).column();
            boolean fits = Coercion.sameShape(column.type(), value.type())
                    || column.type()
                            .equals(Coercion.commonType(
                                    List.of(column.type(), value.type()),
                                    analyzer.binder().ansi()));
            if (!fits) {
                throw new SinterException(
                                CANNOT_MERGE_INCOMPATIBLE_DATA_TYPE,
                                "`" + column.name() + "` starts as " + column.type() + ", and goes on as "
                                        + value.type() + ". Cast its first value to that type.")
                        .at(position);
            }
            definitions.add(Definition.of(column.name(), analyzer.binder().cast(value, column.type(), position)));
        }
        return new Project(step.relation(), definitions);
    }

    /** Throws where an operator would need all of the table's rows at once. Returns whether a plan reads the table. */
    private boolean checkPlaces(LogicalPlan plan) {
        for (Term term : plan.terms()) {
            SubqueryPlaces.callsIn(term)
                    .forEach(call ->
                            checkPlaces(((Subquery) call.operation()).body().plan()));
        }
        boolean reads = plan instanceof CommonTableScan scan && scan.table().equals(previous);
        for (int i = 0; i < plan.inputs().size(); i++) {
            if (checkPlaces(plan.inputs().get(i))) {
                if (needsAllRows(plan, i)) {
                    throw new SinterException(
                            INVALID_RECURSIVE_REFERENCE,
                            "A step cannot group, sort or window the rows of `" + table.name() + "`, nor have them on"
                                    + " the optional side of a join. Do that in the query that reads the recursion.");
                }
                reads = true;
            }
        }
        return reads;
    }

    private static boolean needsAllRows(LogicalPlan operator, int input) {
        if (operator instanceof Join join) {
            return input == 0
                    ? join.kind().keepsRight()
                    : join.kind().keepsLeft() || !join.kind().givesRight();
        }
        return operator instanceof Window
                || operator instanceof Sort
                || (operator instanceof Aggregate aggregate && AggregateBuilder.isOwn(aggregate));
    }

    /** To Spark, a limit of -1 is none. */
    private Recursion.Bounds bounds() {
        Settings settings = analyzer.binder().settings();
        long levels = table.mostLevels() != null ? table.mostLevels() : settings.number(Setting.RECURSION_LEVELS);
        long rows = settings.number(Setting.RECURSION_ROWS);
        return new Recursion.Bounds(levels < 0 ? Limit.ALL : levels, rows < 0 ? Limit.ALL : rows, table.position());
    }
}
