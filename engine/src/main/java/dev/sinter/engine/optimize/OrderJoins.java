package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Reorders a run of inner joins in which one has no equality, so that each relation comes when an equality ties it to
 * those before: {@code FROM a, b, c WHERE a.x = c.x AND b.y = c.y} joins a, c and then b.
 */
final class OrderJoins {
    private final List<Relation> waiting = new ArrayList<>();

    /** The conjuncts that have no place yet, in SQL's order, and the columns that each still lacks. */
    private final Map<Term, Set<Column>> pending = new LinkedHashMap<>();

    private boolean lacksEquality;

    private OrderJoins() {}

    static Relation apply(Relation relation) {
        if (!(relation instanceof Join join && join.kind() == Join.Kind.INNER)) {
            return relation.mapInputs(OrderJoins::apply);
        }
        OrderJoins run = new OrderJoins();
        Relation asWritten = run.collect(join);
        return run.lacksEquality && run.waiting.size() > 2 ? run.reorder() : asWritten;
    }

    private Relation collect(Relation relation) {
        if (!(relation instanceof Join join && join.kind() == Join.Kind.INNER)) {
            Relation item = apply(relation);
            waiting.add(item);
            return item;
        }
        Relation result = join.mapInputs(this::collect);
        JoinSides sides = join.sides();
        lacksEquality |= join.conjuncts().stream().allMatch(conjunct -> sides.asEquality(conjunct) == null);
        join.conjuncts().forEach(conjunct -> pending.putIfAbsent(conjunct, Terms.columns(conjunct)));
        return result;
    }

    private Relation reorder() {
        Map<Column, Integer> owners = new HashMap<>();
        List<JoinSides> sides = new ArrayList<>();
        for (Relation item : waiting) {
            List<Column> columns = item.columns();
            columns.forEach(column -> owners.put(column, sides.size()));
            sides.add(new JoinSides(Set.copyOf(columns)));
        }
        BitSet joined = new BitSet();
        Relation result = waiting.get(0);
        take(0, sides.get(0), joined);
        while (joined.cardinality() < waiting.size()) {
            int next = firstTied(owners, sides).orElse(joined.nextClearBit(0));
            take(next, sides.get(next), joined);
            List<Term> conjuncts =
                    joined.cardinality() == waiting.size() ? List.copyOf(pending.keySet()) : ready(sides.get(next));
            conjuncts.forEach(pending::remove);
            result = new Join(Join.Kind.INNER, result, waiting.get(next), conjuncts);
        }
        return result;
    }

    private void take(int item, JoinSides sides, BitSet joined) {
        joined.set(item);
        pending.values().forEach(lacking -> lacking.removeIf(sides::isRight));
    }

    /** Returns a waiting relation that an equality ties to those that are joined; if it can, one that cannot fail. */
    private OptionalInt firstTied(Map<Column, Integer> owners, List<JoinSides> sides) {
        OptionalInt failing = OptionalInt.empty();
        BitSet safe = new BitSet();
        for (Map.Entry<Term, Set<Column>> entry : pending.entrySet()) {
            Set<Column> lacking = entry.getValue();
            Integer item =
                    lacking.isEmpty() ? null : owners.get(lacking.iterator().next());
            if (item == null
                    || !sides.get(item).right().containsAll(lacking)
                    || sides.get(item).asEquality(entry.getKey()) == null) {
                continue;
            }
            if (!entry.getKey().canFail()) {
                safe.set(item);
            } else if (failing.isEmpty()) {
                failing = OptionalInt.of(item);
            }
        }
        return safe.isEmpty() ? failing : safe.stream().findFirst();
    }

    /**
     * Returns the conjuncts for the join that was just added. Those that can fail wait for the last join, unless this
     * one's only equality is among them; that takes along the ones before it, which may be its guards.
     */
    private List<Term> ready(JoinSides sides) {
        List<Term> possible = pending.entrySet().stream()
                .filter(entry -> entry.getValue().isEmpty())
                .map(Map.Entry::getKey)
                .toList();
        List<Term> equalities = possible.stream()
                .filter(conjunct -> sides.asEquality(conjunct) != null)
                .toList();
        int lastForced = !equalities.isEmpty() && equalities.stream().allMatch(Term::canFail)
                ? possible.indexOf(equalities.get(0))
                : -1;
        return IntStream.range(0, possible.size())
                .filter(i -> i <= lastForced || !possible.get(i).canFail())
                .mapToObj(possible::get)
                .toList();
    }
}
