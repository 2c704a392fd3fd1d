package dev.sinter.engine.optimize.join;

import dev.sinter.engine.optimize.cost.Estimator;
import dev.sinter.engine.runtime.Cancellation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Searches for the cheapest tree of a {@link JoinGraph}: by dynamic programming, and greedily past a size. */
final class JoinEnumerator {
    /** Dynamic programming tries up to 3^n splits. */
    private static final int MAX_FOR_EXHAUSTIVE_SEARCH = 12;

    /** Past this, the greedy search ranks each edge once, and not again after each join that it touches. */
    private static final int MAX_FOR_RERANKING = 64;

    private final JoinGraph graph;
    private final Cancellation cancellation;
    private final List<JoinTree> leaves = new ArrayList<>();

    JoinEnumerator(JoinGraph graph, Estimator estimator, Cancellation cancellation) {
        this.graph = graph;
        this.cancellation = cancellation;
        graph.relations().forEach(relation -> leaves.add(JoinTree.leaf(leaves.size(), estimator.of(relation))));
    }

    JoinTree best() {
        return joinUntied(leaves.size() <= MAX_FOR_EXHAUSTIVE_SEARCH ? exhaustively() : greedily());
    }

    /** Returns the best tree of each connected set of relations, from the best trees of all its connected subsets. */
    private List<JoinTree> exhaustively() {
        int sets = 1 << leaves.size();
        @Nullable JoinTree[] best = new JoinTree[sets];
        int[] neighbours = new int[sets];
        for (int set = 1; set < sets; set++) {
            int lowest = Integer.lowestOneBit(set);
            if (set == lowest) {
                int relation = Integer.numberOfTrailingZeros(set);
                best[set] = leaves.get(relation);
                neighbours[set] =
                        graph.neighbours(relation).stream().map(i -> 1 << i).sum();
            } else {
                neighbours[set] = neighbours[lowest] | neighbours[set - lowest];
                best[set] = bestSplit(set, best, neighbours);
            }
        }
        return IntStream.range(1, sets)
                .filter(set -> (neighbours[set] & ~set) == 0)
                .mapToObj(set -> best[set])
                .filter(Objects::nonNull)
                .toList();
    }

    private @Nullable JoinTree bestSplit(int set, @Nullable JoinTree[] best, int[] neighbours) {
        JoinTree found = null;
        // The lowest relation is always on the left, so each split is tried once.
        int others = set - Integer.lowestOneBit(set);
        for (int rightSet = others; rightSet != 0; rightSet = (rightSet - 1) & others) {
            JoinTree right = best[rightSet];
            JoinTree left = best[set - rightSet];
            if (left == null || right == null || (neighbours[rightSet] & (set - rightSet)) == 0) {
                continue;
            }
            if (found == null) {
                found = join(left, right);
            } else if (JoinTree.cost(left, right, found.estimate()) < found.cost()) {
                found = JoinTree.of(left, right, found.estimate());
            }
        }
        return found;
    }

    /** Makes, again and again, the join that gives the fewest rows. */
    private List<JoinTree> greedily() {
        JoinTree[] trees = leaves.toArray(JoinTree[]::new);
        Map<JoinGraph.Edge, Double> rows = new LinkedHashMap<>();
        Consumer<JoinGraph.Edge> rank = edge -> rows.put(
                edge, graph.estimate(trees[edge.first()], trees[edge.second()]).rows());
        graph.edges().forEach(rank);
        while (!rows.isEmpty()) {
            JoinGraph.Edge next = Collections.min(rows.entrySet(), Map.Entry.comparingByValue())
                    .getKey();
            JoinTree joined = join(trees[next.first()], trees[next.second()]);
            BitSet members = joined.relations();
            members.stream().forEach(relation -> trees[relation] = joined);
            rows.keySet().removeIf(edge -> members.get(edge.first()) && members.get(edge.second()));
            if (leaves.size() <= MAX_FOR_RERANKING) {
                List.copyOf(rows.keySet()).stream()
                        .filter(edge -> members.get(edge.first()) || members.get(edge.second()))
                        .forEach(rank);
            }
        }
        return IntStream.range(0, trees.length)
                .filter(i -> trees[i].relations().nextSetBit(0) == i)
                .mapToObj(i -> trees[i])
                .toList();
    }

    /** Joins trees that no edge ties: first those that some other condition does, and then the smallest. */
    private JoinTree joinUntied(List<JoinTree> trees) {
        List<JoinTree> waiting = new ArrayList<>(trees);
        waiting.sort(Comparator.comparingDouble(JoinTree::rows));
        JoinTree result = waiting.remove(waiting.size() - 1);
        while (!waiting.isEmpty()) {
            BitSet joined = result.relations();
            int next = IntStream.range(0, waiting.size())
                    .filter(i -> !graph.conditions(joined, waiting.get(i).relations())
                            .isEmpty())
                    .findFirst()
                    .orElse(0);
            result = join(result, waiting.remove(next));
        }
        return result;
    }

    /** The larger tree goes on the left, where listing its columns is never needed. */
    private JoinTree join(JoinTree first, JoinTree second) {
        cancellation.check();
        return first.relations().cardinality() >= second.relations().cardinality()
                ? JoinTree.of(first, second, graph.estimate(first, second))
                : JoinTree.of(second, first, graph.estimate(second, first));
    }
}
