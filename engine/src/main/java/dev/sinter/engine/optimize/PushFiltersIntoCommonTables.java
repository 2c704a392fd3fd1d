package dev.sinter.engine.optimize;

import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.plan.CommonTableScan;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.KeepOnError;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Subplan;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * Has a common table that is kept leave out the rows which none of its uses wants.
 *
 * <pre>
 * With [t]                     With [t]
 *   Join                         Join
 *     Filter [y = 1]               Filter [y = 1]
 *       Read t                       Read t
 *     Filter [y = 2]               Filter [y = 2]
 *       Read t                       Read t
 *   Aggregate by [y]             Filter [y = 1 OR y = 2]
 *                                  Aggregate by [y]
 * </pre>
 */
final class PushFiltersIntoCommonTables {
    private static final int MAX_COPIED_NODES = 10_000;

    private final UnaryOperator<LogicalPlan> pushDown;

    /** For each table, the condition of each use that has been seen. */
    private final Map<Subplan, Set<Term>> conditions = new HashMap<>();

    private PushFiltersIntoCommonTables(UnaryOperator<LogicalPlan> pushDown) {
        this.pushDown = pushDown;
    }

    /** Applies the pass. Each new filter is handed to {@code pushDown}, as it may reach the use of a further table. */
    static LogicalPlan apply(LogicalPlan plan, UnaryOperator<LogicalPlan> pushDown) {
        return new PushFiltersIntoCommonTables(pushDown).rewrite(plan);
    }

    private LogicalPlan rewrite(LogicalPlan plan) {
        if (plan instanceof With with) {
            Project body = (Project) rewrite(with.body());
            List<With.Entry> entries = new ArrayList<>();
            with.entries()
                    .forEach(entry -> entries.add(new With.Entry(entry.subplan(), (Project) rewrite(filtered(entry)))));
            return new With(body, entries);
        }
        if (plan instanceof Filter filter && filter.input() instanceof CommonTableScan scan) {
            note(scan, filter.conjuncts());
            return plan;
        }
        if (plan instanceof CommonTableScan scan) {
            note(scan, List.of());
        }
        return plan.mapInputs(this::rewrite);
    }

    private void note(CommonTableScan scan, List<Term> conjuncts) {
        Map<Column, Term> sources = Definition.byColumn(Definition.zip(scan.defined(), scan.sources()));
        // Another subplan may be computed only after this one.
        List<Term> usable = conjuncts.stream()
                .takeWhile(Term::isDeterministic)
                .filter(conjunct -> Terms.usesOnly(conjunct, sources.keySet())
                        && Terms.find(conjunct, Subplan.Reader.class) == null)
                .map(conjunct -> Terms.substitute(KeepOnError.unwrap(conjunct), sources))
                .toList();
        conditions.computeIfAbsent(scan.table(), table -> new LinkedHashSet<>()).add(Connective.AND.of(usable));
    }

    private LogicalPlan filtered(With.Entry entry) {
        Set<Term> ofUses = conditions.getOrDefault(entry.subplan(), Set.of(Literal.TRUE));
        Term wanted = Connective.OR.of(List.copyOf(ofUses));
        return ofUses.contains(Literal.TRUE) || wanted.size() > MAX_COPIED_NODES
                ? entry.plan()
                : pushDown.apply(entry.plan().filtered(List.of(KeepOnError.of(wanted))));
    }
}
