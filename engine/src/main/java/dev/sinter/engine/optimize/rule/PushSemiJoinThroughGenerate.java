package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Terms;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Looks for a row's partner once, and not once for each of its elements. It does so for an anti join too.
 *
 * <pre>
 * Join semi on [a = k]                Generate explode(xs)
 *   Generate explode(xs)                Join semi on [a = k]
 *     l                                   l
 *   r                                     r
 * </pre>
 */
public final class PushSemiJoinThroughGenerate implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        // Beneath, the condition also meets the rows that have no elements.
        return operator instanceof Join join
                        && (join.kind() == Join.Kind.SEMI || join.kind() == Join.Kind.ANTI)
                        && !Plans.canFail(join)
                        && Plans.isDeterministic(join)
                ? beneathGenerator(join, join.left())
                : Optional.empty();
    }

    /** Returns the left input with the join beneath its lowest generator that the join can get past, if there is any. */
    private static Optional<LogicalPlan> beneathGenerator(Join join, LogicalPlan left) {
        if (!(left instanceof Generate || left instanceof Compute || left instanceof Filter)
                || !Plans.isDeterministic(left)) {
            return Optional.empty();
        }
        Set<Column> defined = Set.copyOf(left.defined());
        if (join.conjuncts().stream().anyMatch(conjunct -> Terms.anyColumn(conjunct, defined::contains))) {
            return Optional.empty();
        }
        LogicalPlan input = left.inputs().get(0);
        Optional<LogicalPlan> joined = beneathGenerator(join, input);
        if (joined.isEmpty() && left instanceof Generate) {
            joined = Optional.of(join.withInputs(List.of(input, join.right())));
        }
        return joined.map(((LogicalPlan.Unary) left)::withInput);
    }
}
