package dev.sinter.engine.optimize.join;

import dev.sinter.engine.optimize.cost.Estimate;
import java.util.BitSet;
import java.util.List;

/**
 * One way to join some relations of a {@link JoinGraph}.
 *
 * @param relations their indexes; the set must not be changed
 * @param inputs two trees, or none for a single relation
 */
record JoinTree(BitSet relations, List<JoinTree> inputs, Estimate estimate, double cost) {
    /** What putting a row into a table costs, where looking one up, or giving one, costs 1. */
    private static final double COST_OF_BUILDING = 3;

    static JoinTree leaf(int relation, Estimate estimate) {
        BitSet only = new BitSet();
        only.set(relation);
        return new JoinTree(only, List.of(), estimate, 0);
    }

    static JoinTree of(JoinTree left, JoinTree right, Estimate estimate) {
        BitSet both = (BitSet) left.relations.clone();
        both.or(right.relations);
        return new JoinTree(both, List.of(left, right), estimate, cost(left, right, estimate));
    }

    static double cost(JoinTree left, JoinTree right, Estimate joined) {
        double probe = Math.max(left.rows(), right.rows());
        double build = Math.min(left.rows(), right.rows());
        return left.cost + right.cost + probe + COST_OF_BUILDING * build + joined.rows();
    }

    double rows() {
        return estimate.rows();
    }
}
