package dev.sinter.engine.optimize;

import dev.sinter.engine.optimize.cost.Estimator;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.CommonTableScan;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Recursion;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.plan.Subplan;
import dev.sinter.engine.plan.Subquery;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Drops the subplans that nothing uses, and puts common tables in the place of their uses where that is right and
 * cheaper. They then stream, and filters and pruning reach into them; the others are computed once and kept.
 *
 * <pre>
 * With [t]                 Join
 *   Join                     Scan a
 *     Read t                 Scan a
 *     Read t
 *   Scan a
 * </pre>
 */
final class InlineCommonTables {
    /** The bound that keeps tables which each use the last twice from growing exponentially. */
    private static final int MAX_COPIED_OPERATORS = 24;

    /** What keeping a row costs, and reading it again, where handing it to the next operator costs 1. */
    private static final double COST_OF_KEEPING = 4;

    private static final double COST_OF_REREADING = 1;

    private final @Nullable Estimator estimator;
    private final Map<Subplan, Integer> uses = new HashMap<>();
    private final Map<Subplan, Project> inlined = new HashMap<>();

    /** The tables that a subquery reads which is not yet part of the plan. */
    private final Set<Subplan> pinned = new HashSet<>();

    private final Set<Subquery.Body> subqueries = new HashSet<>();

    private InlineCommonTables(@Nullable Estimator estimator) {
        this.estimator = estimator;
    }

    /** Inlines only the tables that are used once. */
    static LogicalPlan usedOnce(LogicalPlan plan) {
        return apply(plan, null);
    }

    static LogicalPlan byCost(LogicalPlan plan, Estimator estimator) {
        return apply(plan, estimator);
    }

    private static LogicalPlan apply(LogicalPlan plan, @Nullable Estimator estimator) {
        LogicalPlan result = plan.mapInputs(input -> apply(input, estimator));
        return result instanceof With with && !with.entries().isEmpty()
                ? new InlineCommonTables(estimator).rewrite(with)
                : result;
    }

    private With rewrite(With with) {
        countUses(with.body(), 1, false);
        Deque<With.Entry> used = new ArrayDeque<>();
        for (With.Entry entry : with.entries()) {
            if (uses.containsKey(entry.subplan())) {
                used.push(entry);
                countUses(entry.plan(), 1, false);
            }
        }
        Deque<With.Entry> kept = new ArrayDeque<>();
        for (With.Entry entry : used) {
            Project plan = (Project) replaceUses(entry.plan());
            if (shouldInline(entry.subplan(), plan)) {
                inlined.put(entry.subplan(), plan);
            } else {
                kept.push(new With.Entry(entry.subplan(), plan));
            }
        }
        return new With((Project) replaceUses(with.body()), List.copyOf(kept));
    }

    private void countUses(LogicalPlan plan, int weight, boolean inSubquery) {
        if (plan instanceof CommonTableScan scan) {
            uses.merge(scan.table(), weight, Integer::sum);
            if (inSubquery) {
                pinned.add(scan.table());
            }
        }
        plan.terms().forEach(this::countUses);
        // The step of a recursion runs many times.
        plan.inputs().forEach(input -> countUses(input, input instanceof With ? 2 : weight, inSubquery));
    }

    private void countUses(Term term) {
        if (term instanceof Call call && call.operation() instanceof Subplan.Reader reader) {
            uses.merge(reader.subplan(), 1, Integer::sum);
        } else if (term instanceof Call call
                && call.operation() instanceof Subquery subquery
                && subqueries.add(subquery.body())) {
            countUses(subquery.body().plan(), 1, true);
        }
        term.children().forEach(this::countUses);
    }

    private boolean shouldInline(Subplan subplan, Project plan) {
        if (!(subplan instanceof Subplan.CommonTable) || pinned.contains(subplan)) {
            return false;
        }
        int count = uses.getOrDefault(subplan, 0);
        if (count == 1) {
            return true;
        }
        List<LogicalPlan> operators = repeatableOperators(plan);
        if (estimator == null || operators.isEmpty()) {
            return false;
        }
        // One loop is always run again: it needs no memory, and each use then skips and prunes for itself.
        if (operators.stream().noneMatch(operator -> operator instanceof Join || operator instanceof Aggregate)) {
            return true;
        }
        double work = operators.stream()
                .filter(operator -> operator.inputs().size() != 1 || operator instanceof Aggregate)
                .mapToDouble(operator -> Math.min(estimator.rows(operator), greatestLeaf(operators)))
                .sum();
        return (count - 1) * work <= estimator.rows(plan) * (COST_OF_KEEPING + count * COST_OF_REREADING);
    }

    /** Joins are not in order yet, so what lies between them may be a product that will never be made. */
    private double greatestLeaf(List<LogicalPlan> operators) {
        return operators.stream()
                .filter(operator -> operator.inputs().isEmpty())
                .mapToDouble(Objects.requireNonNull(estimator)::rows)
                .max()
                .orElseThrow();
    }

    /** Returns the operators of a plan that is small and sure to give the same rows each time, and otherwise none. */
    private static List<LogicalPlan> repeatableOperators(LogicalPlan plan) {
        List<LogicalPlan> operators = new ArrayList<>(List.of(plan));
        for (int next = 0; next < operators.size(); next++) {
            LogicalPlan operator = operators.get(next);
            if (operators.size() > MAX_COPIED_OPERATORS || !isRepeatable(operator)) {
                return List.of();
            }
            operators.addAll(operator.inputs());
        }
        return operators;
    }

    /** A limit, a window or an aggregate function may depend on the order in which threads gave their rows. */
    private static boolean isRepeatable(LogicalPlan operator) {
        boolean dependsOnOrder = operator instanceof Aggregate aggregate
                ? !aggregate.aggregates().isEmpty()
                : operator instanceof Limit
                        || operator instanceof Window
                        || operator instanceof Sort
                        || operator instanceof Recursion;
        return !dependsOnOrder && Plans.isDeterministic(operator);
    }

    private LogicalPlan replaceUses(LogicalPlan plan) {
        if (!(plan instanceof CommonTableScan scan)) {
            return plan.mapInputs(this::replaceUses);
        }
        Project table = inlined.get(scan.table());
        if (table == null) {
            return scan;
        }
        Project own = uses.getOrDefault(scan.table(), 0) == 1 ? table : Plans.copy(table);
        Map<Column, Term> terms =
                Definition.byColumn(Definition.zip(table.defined(), Definition.terms(own.definitions())));
        return Compute.of(own.input(), Definition.zip(scan.defined(), Terms.substituteAll(scan.sources(), terms)));
    }
}
