package dev.sinter.engine.fragment;

import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Terms;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Computes the columns of a join's probe side that can fail only for the rows that the join keeps. Spark's generated code
 * does so, and jobs rely on it unawares.
 *
 * <pre>
 * Join on [l.k = r.k]                     Compute [CAST(l.s AS INT) AS n]
 *   Compute [CAST(l.s AS INT) AS n]         Join on [l.k = r.k]
 *     l                                       l
 *   r                                         r
 * </pre>
 */
final class DeferredColumns {
    private DeferredColumns() {}

    static LogicalPlan above(Join join) {
        if (join.kind().keepsRight() || !join.kind().givesLeft()) {
            return join;
        }
        Set<Column> usedBelow = Terms.columns(join.terms());
        Deque<List<Definition>> kept = new ArrayDeque<>();
        Deque<List<Definition>> deferred = new ArrayDeque<>();
        LogicalPlan probe = join.left();
        for (; probe instanceof Compute compute; probe = compute.input()) {
            Map<Boolean, List<Definition>> isUsed = compute.definitions().stream()
                    .collect(Collectors.partitioningBy(definition -> usedBelow.contains(definition.column())));
            List<Definition> used = Objects.requireNonNull(isUsed.get(true));
            used.forEach(definition -> Terms.forEachColumn(definition.term(), usedBelow::add));
            kept.push(used);
            deferred.push(Objects.requireNonNull(isUsed.get(false)));
        }
        if (deferred.stream()
                .flatMap(List::stream)
                .noneMatch(definition -> definition.term().canFail())) {
            return join;
        }
        return stack(join.withInputs(List.of(stack(probe, kept), join.right())), deferred);
    }

    private static LogicalPlan stack(LogicalPlan input, Deque<List<Definition>> fromLowest) {
        LogicalPlan plan = input;
        for (List<Definition> definitions : fromLowest) {
            plan = Compute.of(plan, definitions);
        }
        return plan;
    }
}
