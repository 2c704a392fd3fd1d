package dev.sinter.engine.optimize.join;

import dev.sinter.engine.optimize.cost.Estimate;
import dev.sinter.engine.optimize.cost.Estimator;
import dev.sinter.engine.optimize.rule.Rule;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.plan.LogicalPlan;
import java.util.List;
import java.util.Optional;

/**
 * Puts the side that a join should keep in memory on its right.
 *
 * <pre>
 * Join left            Join right
 *   small                large
 *   large                small
 * </pre>
 */
public final class ChooseBuildSide implements Rule {
    /** A join that emits unmatched build rows ends its pipeline, so its build side has to be this much smaller. */
    private static final double COST_OF_MARKING = 2;

    /** With a residual condition, a build-side semi join tries all rows of a key, where a probe row stops at one. */
    private static final double MAX_ROWS_PER_KEY = 16;

    private final Estimator estimator;

    public ChooseBuildSide(Estimator estimator) {
        this.estimator = estimator;
    }

    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        return operator instanceof Join join && buildsLeft(join)
                ? Optional.of(join.withInputs(List.of(join.right(), join.left()))
                        .withKind(join.kind().mirrored()))
                : Optional.empty();
    }

    private boolean buildsLeft(Join join) {
        double left = estimator.rows(join.left());
        double right = estimator.rows(join.right());
        return switch (join.kind()) {
            case INNER, FULL -> left < right;
            case LEFT -> left * COST_OF_MARKING < right;
            case RIGHT -> left < right * COST_OF_MARKING;
            case SEMI, ANTI -> left * COST_OF_MARKING < right && triesFewPairs(join);
            case RIGHT_SEMI, RIGHT_ANTI, MARK, SINGLE -> false;
        };
    }

    private boolean triesFewPairs(Join join) {
        List<JoinSides.Equality> keys = join.sides().equalities(join.conjuncts());
        Estimate left = estimator.of(join.left());
        return keys.size() == join.conjuncts().size()
                || left.rows()
                        <= MAX_ROWS_PER_KEY
                                * left.distinct(keys.stream()
                                        .map(JoinSides.Equality::left)
                                        .toList());
    }
}
