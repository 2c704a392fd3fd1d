package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.term.Term;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Lifts what all branches of an OR have in common, which may then move down or become a join's key.
 *
 * <pre>
 * Filter [(k AND a) OR (k AND b)]         Filter [k, a OR b]
 * </pre>
 */
public final class FactorDisjunctions implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        List<Term> conjuncts = operator instanceof Filter filter
                ? filter.conjuncts()
                : operator instanceof Join join ? join.conjuncts() : List.of();
        List<Term> factored = conjuncts.stream().map(FactorDisjunctions::factor).toList();
        if (factored.equals(conjuncts)) {
            return Optional.empty();
        }
        return Optional.of(
                operator instanceof Join join
                        ? join.withConjuncts(factored)
                        : Filter.of(operator.inputs().get(0), factored));
    }

    private static Term factor(Term conjunct) {
        List<Term> branches = Connective.OR.operands(conjunct);
        if (branches.size() == 1 || !conjunct.isDeterministic()) {
            return conjunct;
        }
        Set<Term> common = new LinkedHashSet<>(Connective.AND.operands(branches.get(0)));
        for (int i = 1; i < branches.size() && !common.isEmpty(); i++) {
            common.retainAll(new HashSet<>(Connective.AND.operands(branches.get(i))));
        }
        if (common.isEmpty()) {
            return conjunct;
        }
        // One that can fail comes first only if it did before.
        List<Term> first = Connective.AND.operands(branches.get(0));
        common.removeIf(term -> term.canFail() && !common.containsAll(first.subList(0, first.indexOf(term))));
        List<Term> factors = new ArrayList<>(common);
        factors.add(Connective.OR.of(branches.stream()
                .map(branch -> Connective.AND.of(Connective.AND.operands(branch).stream()
                        .filter(term -> !common.contains(term))
                        .toList()))
                .toList()));
        return Connective.AND.of(factors);
    }
}
