package dev.sinter.engine.optimize;

import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/**
 * Folds constants, and lets each operation simplify its calls.
 *
 * <pre>
 * Filter [a > struct(b, 1 + 2).col2]         Filter [a > 3]
 * </pre>
 */
final class SimplifyTerms {
    /** Trying a constant that fails at every level of a deep term would take quadratic time. */
    private static final int MAX_ATTEMPTS = 8;

    private final ConstantFolder folder;

    /** Lets the pass run again and again, at the cost of only the terms that have changed. */
    private final Set<Term> simplified = Collections.newSetFromMap(new IdentityHashMap<>());

    SimplifyTerms(ConstantFolder folder) {
        this.folder = folder;
    }

    LogicalPlan apply(LogicalPlan plan) {
        return Plans.mapTerms(plan, term -> {
            if (!(term instanceof Call || term instanceof Lambda) || simplified.contains(term)) {
                return term;
            }
            Term result = simplify(term, MAX_ATTEMPTS);
            simplified.add(result);
            return result;
        });
    }

    private Term simplify(Term term, int attempts) {
        boolean foldable = attempts > 0 && term instanceof Call && term.isConstant();
        Literal folded = foldable ? folder.tryFold(term) : null;
        if (folded != null) {
            return folded;
        }
        Term rebuilt = term.mapChildren(child -> simplify(child, foldable ? attempts - 1 : attempts));
        if (!(rebuilt instanceof Call call)) {
            return rebuilt;
        }
        return hasDecidingNull(call)
                ? Literal.nullOf(call.type())
                : call.operation().simplify(call);
    }

    /** As in Spark, such a call is null even if an earlier argument fails. */
    private static boolean hasDecidingNull(Call call) {
        for (int i = 0; i < call.arguments().size(); i++) {
            if (call.argument(i) instanceof Literal literal
                    && literal.isNull()
                    && call.operation().propagatesNull(i)) {
                return true;
            }
        }
        return false;
    }
}
