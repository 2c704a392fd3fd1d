package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.plan.Conjuncts;
import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.plan.KeepOnError;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Carries what is known of a join's key on one side over to the other.
 *
 * <pre>
 * Join inner on [l.a = r.a]         Join inner on [l.a = r.a]
 *   Filter [l.a > 1]                  Filter [l.a > 1]
 *   r                                 Filter [r.a > 1]
 *                                       r
 * </pre>
 */
public final class InferPredicates implements Rule {
    /** In a long run of joins on one key, every table would otherwise test the conditions of all. */
    private static final int MAX_PER_KEY = 8;

    private final Constraints constraints = new Constraints();

    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Join join)) {
            return Optional.empty();
        }
        List<Term> ofLeft = constraints.ofLeft(join);
        List<Term> ofRight = constraints.of(join.right());
        if (ofLeft.isEmpty() && ofRight.isEmpty()) {
            return Optional.empty();
        }
        List<Term> onLeft = new ArrayList<>();
        List<Term> onRight = new ArrayList<>();
        for (JoinSides.Equality key : join.sides().equalities(join.conjuncts())) {
            // A condition could tell the two zeros apart, which are equal as keys.
            if (!key.left().canFail()
                    && !key.right().canFail()
                    && !Types.contains(key.left().type(), Types::isFloating)) {
                onLeft.addAll(join.kind().keepsLeft() ? List.of() : carry(ofRight, key.right(), key.left()));
                onRight.addAll(join.kind().keepsRight() ? List.of() : carry(ofLeft, key.left(), key.right()));
            }
        }
        onLeft.removeAll(new HashSet<>(ofLeft));
        onRight.removeAll(new HashSet<>(ofRight));
        return onLeft.isEmpty() && onRight.isEmpty()
                ? Optional.empty()
                : Optional.of(join.withFilteredInputs(onLeft, onRight));
    }

    /** Returns the facts about one term, or about those that equal it, as conjuncts about another. */
    private static List<Term> carry(List<Term> facts, Term from, Term to) {
        Map<Term, Term> replacements = new HashMap<>();
        Constraints.equalTerms(facts, from).forEach(equal -> replacements.put(equal, to));
        return facts.stream()
                .filter(fact -> Terms.varies(fact)
                        && Terms.isFunctionOf(fact, replacements.keySet())
                        && Constraints.asEqualityOfColumns(fact) == null
                        && Conjuncts.asNotNull(fact) == null)
                .map(fact -> KeepOnError.of(Terms.substitute(fact, replacements)))
                .distinct()
                .limit(MAX_PER_KEY)
                .toList();
    }
}
