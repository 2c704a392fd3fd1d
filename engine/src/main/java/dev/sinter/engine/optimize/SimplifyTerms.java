package dev.sinter.engine.optimize;

import dev.sinter.engine.lower.Folder;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;

/** Folds constants, and lets each operation simplify its calls: {@code struct(a, 1 + 2).col2} becomes {@code 3}. */
final class SimplifyTerms {
    /** Trying a constant that fails at every level of a deep term would take quadratic time. */
    private static final int MOST_ATTEMPTS = 8;

    private final Folder folder;

    SimplifyTerms(Folder folder) {
        this.folder = folder;
    }

    Relation apply(Relation relation) {
        return relation.mapInputs(this::apply).mapTerms(term -> simplify(term, MOST_ATTEMPTS));
    }

    private Term simplify(Term term, int attempts) {
        boolean foldable = attempts > 0 && term instanceof Call && term.isConstant();
        Literal folded = foldable ? folder.tryFold(term) : null;
        if (folded != null) {
            return folded;
        }
        Term rebuilt = term.mapChildren(child -> simplify(child, foldable ? attempts - 1 : attempts));
        return rebuilt instanceof Call call ? call.operation().simplify(call) : rebuilt;
    }
}
