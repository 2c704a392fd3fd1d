package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Conjuncts;
import dev.sinter.engine.plan.DependentJoin;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.KeepOnError;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds conjuncts that every row of a plan meets, or that a later filter makes it meet. It remembers each plan's. */
final class Constraints {
    private static final int MAX_KEPT = 256;
    private static final int MAX_NODES = 2_000;

    private final IdentityHashMap<LogicalPlan, List<Term>> known = new IdentityHashMap<>();

    List<Term> of(LogicalPlan plan) {
        List<Term> facts = known.get(plan);
        if (facts == null) {
            List<Term> all = derive(plan);
            facts = all.subList(Math.max(0, all.size() - MAX_KEPT), all.size());
            known.put(plan, facts);
        }
        return facts;
    }

    /** A join's runtime filters are left out, as they exist only while its left side is read. */
    List<Term> ofLeft(Join join) {
        if (join.runtimeFilters().isEmpty()) {
            return of(join.left());
        }
        return of(join.left()).stream()
                .filter(fact -> !(KeepOnError.unwrap(fact) instanceof Call call
                        && join.runtimeFilters().stream()
                                .anyMatch(source -> source.filter().equals(call.operation()))))
                .toList();
    }

    private List<Term> derive(LogicalPlan plan) {
        if (plan instanceof Filter filter) {
            return Lists.concat(of(filter.input()), usable(filter.conjuncts()));
        } else if (plan instanceof Compute compute) {
            return Lists.concat(of(compute.input()), ofConstants(compute));
        } else if (plan instanceof Aggregate aggregate) {
            return ofKeys(aggregate);
        } else if (plan instanceof Join join) {
            return ofJoin(join);
        }
        boolean passesRows = plan instanceof LogicalPlan.Unary || plan instanceof DependentJoin;
        return passesRows && plan.passes(0) ? of(plan.inputs().get(0)) : List.of();
    }

    private static List<Term> usable(List<Term> conjuncts) {
        return conjuncts.stream()
                .filter(conjunct -> conjunct.isDeterministic() && conjunct.size() <= MAX_NODES)
                .toList();
    }

    private static List<Term> ofConstants(Compute compute) {
        return compute.definitions().stream()
                .filter(definition -> definition.term() instanceof Literal literal
                        && !literal.isNull()
                        && !Types.isNested(literal.type()))
                .map(definition -> Conjuncts.equal(definition.column(), definition.term()))
                .toList();
    }

    private List<Term> ofKeys(Aggregate aggregate) {
        Map<Term, Term> keys = new HashMap<>();
        aggregate.keys().forEach(key -> keys.put(key.term(), key.column()));
        keys.keySet().removeIf(key -> key instanceof Literal || Types.contains(key.type(), Types::isFloating));
        return of(aggregate.input()).stream()
                .filter(fact -> !keys.isEmpty() && Terms.isFunctionOf(fact, keys.keySet()))
                .map(fact -> Terms.substitute(fact, keys))
                .toList();
    }

    private List<Term> ofJoin(Join join) {
        Join.Kind kind = join.kind();
        List<Term> facts = new ArrayList<>();
        if (kind.givesLeft() && !(kind.keepsRight() && kind.givesRight())) {
            facts.addAll(ofLeft(join));
        }
        if (kind.givesRight() && !kind.keepsLeft()) {
            facts.addAll(of(join.right()));
        }
        if (kind == Join.Kind.INNER) {
            facts.addAll(usable(join.conjuncts()));
        }
        return facts;
    }

    /** Returns a term, and all that some facts make equal to it. */
    static Set<Term> equalTerms(List<Term> facts, Term term) {
        Map<Term, List<Term>> partners = new HashMap<>();
        for (Term fact : facts) {
            Call equality = asEqualityOfColumns(fact);
            for (int side = 0; equality != null && side < 2; side++) {
                partners.computeIfAbsent(equality.argument(side), key -> new ArrayList<>())
                        .add(equality.argument(1 - side));
            }
        }
        Set<Term> equal = new HashSet<>();
        Deque<Term> pending = new ArrayDeque<>(List.of(term));
        while (!pending.isEmpty()) {
            Term next = pending.pop();
            if (equal.add(next)) {
                pending.addAll(partners.getOrDefault(next, List.of()));
            }
        }
        return equal;
    }

    /** Returns a fact as an equality of two terms that both vary, or null. */
    static @Nullable Call asEqualityOfColumns(Term fact) {
        return fact instanceof Call call
                        && call.operation() == Comparison.EQUAL
                        && call.arguments().stream().allMatch(side -> Terms.varies(side))
                ? call
                : null;
    }
}
