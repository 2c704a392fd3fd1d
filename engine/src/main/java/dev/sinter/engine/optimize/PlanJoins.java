package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.CommonRows;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.HashJoin;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.Range;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.plan.Subplan;
import dev.sinter.engine.plan.With;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToLongFunction;

/** Turns each join into a hash join that builds on the side which seems smaller. A wrong guess changes no row. */
final class PlanJoins {
    private static final double KEPT_BY_A_CONJUNCT = 0.5;
    private static final int MOST_COUNTED_CONJUNCTS = 4;
    private static final double ELEMENTS_IN_A_COLLECTION = 4;
    private static final double ROWS_IN_A_GROUP = 10;

    /** A table that must give rows of its own ends the loop that probes it, so it has to be this much smaller. */
    private static final double COST_OF_MARKING = 2;

    private final ToLongFunction<String> tableRows;
    private final IdentityHashMap<Relation, Double> estimates = new IdentityHashMap<>();
    private final Map<Subplan, Relation> subplans = new HashMap<>();

    private PlanJoins(ToLongFunction<String> tableRows) {
        this.tableRows = tableRows;
    }

    static Relation apply(Relation plan, ToLongFunction<String> tableRows) {
        PlanJoins pass = new PlanJoins(tableRows);
        if (plan instanceof With with) {
            with.entries().forEach(entry -> pass.subplans.put(entry.subplan(), entry.plan()));
        }
        return pass.rewrite(plan);
    }

    private Relation rewrite(Relation relation) {
        if (!(relation instanceof Join join)) {
            return relation.mapInputs(this::rewrite);
        }
        JoinCondition condition = new JoinCondition(join);
        HashJoin.Side left = new HashJoin.Side(rewrite(join.left()), condition.leftKey());
        HashJoin.Side right = new HashJoin.Side(rewrite(join.right()), condition.rightKey());
        return buildsLeft(join, condition)
                ? HashJoin.of(modeBuildingLeft(join.kind()), right, left, condition.residual())
                : HashJoin.of(modeBuildingRight(join.kind()), left, right, condition.residual());
    }

    private boolean buildsLeft(Join join, JoinCondition condition) {
        double left = estimate(join.left());
        double right = estimate(join.right());
        return switch (join.kind()) {
            case INNER, FULL -> left < right;
            case LEFT -> left * COST_OF_MARKING < right;
            case RIGHT -> left < right * COST_OF_MARKING;
            // With conjuncts to test, every pair would be tried, where a probing row stops at its first partner.
            case SEMI, ANTI ->
                left * COST_OF_MARKING < right && condition.residual().isEmpty();
        };
    }

    private static HashJoin.Mode modeBuildingLeft(Join.Kind kind) {
        return switch (kind) {
            case INNER -> HashJoin.Mode.INNER;
            case LEFT -> HashJoin.Mode.BUILD_OUTER;
            case RIGHT -> HashJoin.Mode.PROBE_OUTER;
            case FULL -> HashJoin.Mode.FULL_OUTER;
            case SEMI -> HashJoin.Mode.BUILD_SEMI;
            case ANTI -> HashJoin.Mode.BUILD_ANTI;
        };
    }

    private static HashJoin.Mode modeBuildingRight(Join.Kind kind) {
        return switch (kind) {
            case INNER -> HashJoin.Mode.INNER;
            case LEFT -> HashJoin.Mode.PROBE_OUTER;
            case RIGHT -> HashJoin.Mode.BUILD_OUTER;
            case FULL -> HashJoin.Mode.FULL_OUTER;
            case SEMI -> HashJoin.Mode.PROBE_SEMI;
            case ANTI -> HashJoin.Mode.PROBE_ANTI;
        };
    }

    private double estimate(Relation relation) {
        Double known = estimates.get(relation);
        double rows = known != null ? known : guess(relation);
        estimates.put(relation, rows);
        return rows;
    }

    private double guess(Relation relation) {
        if (relation instanceof Scan scan) {
            return (double) tableRows.applyAsLong(scan.table());
        } else if (relation instanceof Range range) {
            return (double) range.count();
        } else if (relation instanceof CommonRows rows) {
            return estimate(Objects.requireNonNull(subplans.get(rows.table())));
        } else if (relation instanceof Join join) {
            return guessJoined(join);
        }
        double input = relation.inputs().stream().mapToDouble(this::estimate).sum();
        if (relation instanceof Filter filter) {
            return input
                    * Math.pow(KEPT_BY_A_CONJUNCT, Math.min(filter.conjuncts().size(), MOST_COUNTED_CONJUNCTS));
        } else if (relation instanceof Generate) {
            return input * ELEMENTS_IN_A_COLLECTION;
        } else if (relation instanceof Aggregate aggregate) {
            return aggregate.keys().isEmpty() ? 1 : input / ROWS_IN_A_GROUP;
        }
        return relation instanceof Limit limit ? Math.min(input, (double) limit.count()) : input;
    }

    /** An equality is taken to give each row of the larger side one partner. */
    private double guessJoined(Join join) {
        double left = estimate(join.left());
        if (!join.kind().givesPairs()) {
            return left * KEPT_BY_A_CONJUNCT;
        }
        JoinSides sides = join.sides();
        return join.conjuncts().stream().anyMatch(conjunct -> sides.asEquality(conjunct) != null)
                ? Math.max(left, estimate(join.right()))
                : left * estimate(join.right());
    }
}
