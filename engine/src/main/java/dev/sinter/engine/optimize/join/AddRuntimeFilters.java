package dev.sinter.engine.optimize.join;

import dev.sinter.engine.optimize.cost.Estimate;
import dev.sinter.engine.optimize.cost.Estimator;
import dev.sinter.engine.optimize.cost.JoinEstimates;
import dev.sinter.engine.optimize.rule.Rule;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.plan.RuntimeFilter;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.runtime.BuildValues;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Has a join's build side filter its probe side. The new conjuncts then move down as any others do.
 *
 * <pre>
 * Join inner on [l.k = r.k]         Join inner on [l.k = r.k], making runtime_filter1(r.k)
 *   l                                 Filter [runtime_filter1(l.k)]
 *   r                                   l
 *                                     r
 * </pre>
 */
public final class AddRuntimeFilters implements Rule {
    /** A filter that lets more pass costs more on each row than it saves. */
    private static final double MAX_PASSING_SHARE = 0.5;

    /** Up to this many values, a filter is made even if it seems to drop nothing, as estimates may be wrong. */
    private static final double FEW_VALUES = 50_000;

    private final Estimator estimator;
    private final Predicate<Scan> canSkip;
    private final boolean presumesSelective;
    private int filters;

    public AddRuntimeFilters(Estimator estimator) {
        this(estimator, scan -> true, false);
    }

    /** A plan whose inputs have no statistics should presume that each filter is selective. */
    public AddRuntimeFilters(Estimator estimator, Predicate<Scan> canSkip, boolean presumesSelective) {
        this.canSkip = canSkip;
        this.presumesSelective = presumesSelective;
        this.estimator = estimator;
    }

    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Join join) || join.kind().keepsLeft()) {
            return Optional.empty();
        }
        // A filter that passes a grouping must test every row: skipping only some would leave a part of a group.
        boolean groups = Plans.anyOperator(join.left(), below -> below instanceof Aggregate || below instanceof Window);
        boolean joins = Plans.anyOperator(join.left(), below -> below instanceof Join || below instanceof Generate);
        boolean skips = Plans.anyOperator(join.left(), below -> below instanceof Scan scan && canSkip.test(scan));
        Estimate probe = estimator.of(join.left());
        Estimate build = estimator.of(join.right());
        List<RuntimeFilter.Source> sources = new ArrayList<>();
        List<Term> conjuncts = new ArrayList<>();
        for (JoinSides.Equality key : join.sides().equalities(join.conjuncts())) {
            if (key.nullSafe()
                    || key.left().canFail()
                    || key.right().canFail()
                    || !RuntimeFilter.suits(key.left().type())) {
                continue;
            }
            boolean selective =
                    presumesSelective || JoinEstimates.matchedShare(probe, build, List.of(key)) <= MAX_PASSING_SHARE;
            boolean testsRows = groups || (joins && selective);
            if ((testsRows || skips) && (selective || build.rows() <= FEW_VALUES)) {
                RuntimeFilter filter =
                        new RuntimeFilter(++filters, new Environment.Key<>(BuildValues.class), testsRows);
                sources.add(new RuntimeFilter.Source(filter, key.right()));
                conjuncts.add(filter.of(key.left()));
            }
        }
        return sources.isEmpty()
                ? Optional.empty()
                : Optional.of(new Join(
                        join.kind(),
                        Filter.of(join.left(), conjuncts),
                        join.right(),
                        join.conjuncts(),
                        join.mark(),
                        sources));
    }
}
