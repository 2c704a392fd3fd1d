package dev.sinter.engine.optimize.join;

import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.function.logic.NullSafeEqual;
import dev.sinter.engine.optimize.cost.Estimate;
import dev.sinter.engine.optimize.cost.JoinEstimates;
import dev.sinter.engine.plan.Conjuncts;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.plan.KeepOnError;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The relations of a run of inner joins, and the conjuncts that tie them. Equalities form classes, so {@code a = b} and
 * {@code b = c} also tie {@code a} to {@code c}.
 */
final class JoinGraph {
    /** Two relations that a hash join can pair. */
    record Edge(int first, int second) {}

    /** Terms that are all equal, one for each of some relations. */
    private record EqualTerms(BitSet relations, Map<Integer, Term> terms) {}

    /** Any other conjunct, and the relations that it needs. */
    private record Condition(BitSet relations, Term conjunct) {}

    private final List<LogicalPlan> relations;
    private final Map<Column, Integer> owners = new HashMap<>();
    private final List<Edge> edges = new ArrayList<>();
    private final List<EqualTerms> classes = new ArrayList<>();
    private final List<Condition> conditions = new ArrayList<>();

    /** What is tested last, in this order: the conjuncts that can fail, and those that need no relation. */
    private final List<Term> last = new ArrayList<>();

    /** Union-find over the terms of equalities. */
    private final Map<Term, Term> parents = new LinkedHashMap<>();

    JoinGraph(List<LogicalPlan> relations, List<Term> conjuncts) {
        this.relations = new ArrayList<>(relations);
        for (int i = 0; i < relations.size(); i++) {
            for (Column column : relations.get(i).columns()) {
                owners.put(column, i);
            }
        }
        conjuncts.forEach(this::add);
        formClasses();
    }

    private void add(Term conjunct) {
        BitSet needed = relationsOf(conjunct);
        if (conjunct.canFail() || needed.cardinality() < 2) {
            last.add(conjunct);
        }
        if (needed.cardinality() < 2) {
            return;
        }
        Term condition = KeepOnError.unwrap(conjunct);
        if (condition instanceof Call call
                && (call.operation() == Comparison.EQUAL || call.operation() == NullSafeEqual.INSTANCE)
                && call.arguments().stream().allMatch(side -> relationsOf(side).cardinality() == 1)) {
            edges.add(new Edge(needed.nextSetBit(0), needed.length() - 1));
            if (call.operation() == Comparison.EQUAL && !call.canFail()) {
                parents.put(root(call.argument(0)), root(call.argument(1)));
                return;
            }
        }
        conditions.add(new Condition(needed, KeepOnError.of(condition)));
    }

    private Term root(Term term) {
        Term root = term;
        for (Term parent = parents.computeIfAbsent(root, self -> self);
                !parent.equals(root);
                parent = parents.getOrDefault(root, root)) {
            root = parent;
        }
        parents.put(term, root);
        return root;
    }

    private void formClasses() {
        Map<Term, EqualTerms> byRoot = new LinkedHashMap<>();
        for (Term term : List.copyOf(parents.keySet())) {
            EqualTerms equal =
                    byRoot.computeIfAbsent(root(term), root -> new EqualTerms(new BitSet(), new HashMap<>()));
            int relation = relationsOf(term).nextSetBit(0);
            equal.relations.set(relation);
            Term earlier = equal.terms.putIfAbsent(relation, term);
            if (earlier != null) {
                relations.set(relation, Filter.of(relations.get(relation), List.of(Conjuncts.equal(earlier, term))));
            }
        }
        classes.addAll(byRoot.values());
    }

    private BitSet relationsOf(Term term) {
        BitSet needed = new BitSet();
        Terms.forEachColumn(term, column -> needed.set(Objects.requireNonNull(owners.get(column))));
        return needed;
    }

    List<LogicalPlan> relations() {
        return relations;
    }

    /** Returns the ties that the statement spells out. */
    List<Edge> edges() {
        return edges;
    }

    /** Returns all the relations that one is tied to, through classes too. */
    BitSet neighbours(int relation) {
        BitSet neighbours = new BitSet();
        classes.stream()
                .filter(equal -> equal.relations.get(relation))
                .forEach(equal -> neighbours.or(equal.relations));
        for (Edge edge : edges) {
            if (edge.first == relation || edge.second == relation) {
                neighbours.set(edge.first + edge.second - relation);
            }
        }
        return neighbours;
    }

    Estimate estimate(JoinTree left, JoinTree right) {
        return JoinEstimates.pairs(left.estimate(), right.estimate(), keys(left.relations(), right.relations()))
                .filter(conditions(left.relations(), right.relations()));
    }

    /** Returns the conjuncts other than keys that can first be tested when two sets of relations are joined. */
    List<Term> conditions(BitSet left, BitSet right) {
        List<Term> ready = new ArrayList<>();
        for (Condition condition : conditions) {
            if (condition.relations.intersects(left)
                    && condition.relations.intersects(right)
                    && condition.relations.stream().allMatch(i -> left.get(i) || right.get(i))) {
                ready.add(condition.conjunct);
            }
        }
        return ready;
    }

    private List<JoinSides.Equality> keys(BitSet left, BitSet right) {
        List<EqualTerms> spanning = new ArrayList<>();
        for (EqualTerms equal : classes) {
            if (equal.relations.intersects(left) && equal.relations.intersects(right)) {
                spanning.add(equal);
            }
        }
        List<JoinSides.Equality> keys = new ArrayList<>();
        for (EqualTerms equal : spanning) {
            keys.add(new JoinSides.Equality(termOf(equal, left, spanning), termOf(equal, right, spanning), false));
        }
        return keys;
    }

    /** Prefers the relation that has most of the keys, so that estimates see a composite key as one. */
    private static Term termOf(EqualTerms equal, BitSet side, List<EqualTerms> spanning) {
        BitSet candidates = (BitSet) equal.relations.clone();
        candidates.and(side);
        int best = spanning.size() == 1
                ? candidates.nextSetBit(0)
                : Collections.max(
                        candidates.stream().boxed().toList(),
                        Comparator.comparingLong(relation -> spanning.stream()
                                .filter(other -> other.relations.get(relation))
                                .count()));
        return Objects.requireNonNull(equal.terms.get(best));
    }

    /** Returns the plan of a tree of all the relations. */
    LogicalPlan assemble(JoinTree tree) {
        Join top = (Join) planOf(tree);
        List<Term> conjuncts = new ArrayList<>(top.conjuncts());
        // Here a copy would be tested on the same rows as its original.
        conjuncts.removeAll(new HashSet<>(last.stream().map(KeepOnError::of).toList()));
        conjuncts.addAll(last);
        return top.withConjuncts(conjuncts);
    }

    private LogicalPlan planOf(JoinTree tree) {
        if (tree.inputs().isEmpty()) {
            return relations.get(tree.relations().nextSetBit(0));
        }
        JoinTree left = tree.inputs().get(0);
        JoinTree right = tree.inputs().get(1);
        List<Term> keys = keys(left.relations(), right.relations()).stream()
                .map(key -> Conjuncts.equal(key.left(), key.right()))
                .toList();
        return Join.of(
                Join.Kind.INNER,
                planOf(left),
                planOf(right),
                Lists.concat(keys, conditions(left.relations(), right.relations())));
    }
}
