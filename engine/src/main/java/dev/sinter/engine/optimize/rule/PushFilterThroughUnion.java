package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Union;
import dev.sinter.engine.term.Terms;
import java.util.Optional;

/**
 * Tests a condition in each branch of a union.
 *
 * <pre>
 * Filter [u > 1]         Union [u]
 *   Union [u]              Project [a]
 *     Project [a]            Filter [a > 1]
 *     Project [b]          Project [b]
 *                            Filter [b > 1]
 * </pre>
 */
public final class PushFilterThroughUnion implements Rule {
    /** Each branch takes a copy of a condition. */
    private static final int MAX_COPIED_NODES = 100_000;

    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Filter filter && filter.input() instanceof Union union)) {
            return Optional.empty();
        }
        long branches = union.branches().size();
        return Pushdown.ofUnchanged(
                        filter.conjuncts(), true, conjunct -> conjunct.size() * branches <= MAX_COPIED_NODES)
                .around(moved -> union.mapInputs(branch -> ((Project) branch)
                        .filtered(Terms.substituteAll(
                                moved, Definition.byColumn(Definition.zip(union.defined(), branch.defined()))))));
    }
}
