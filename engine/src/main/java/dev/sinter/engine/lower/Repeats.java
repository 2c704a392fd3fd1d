package dev.sinter.engine.lower;

import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Finds what some terms would compute more than once: columns, and calls dear enough to be worth keeping. */
final class Repeats {
    private final Set<Term> seen = new HashSet<>();
    private final Set<Term> repeated = new LinkedHashSet<>();
    private final boolean ofRow;

    private Repeats(boolean ofRow) {
        this.ofRow = ofRow;
    }

    /**
     * @param ofRow whether the terms are evaluated for each row, and not for each element. Then whatever a lambda
     *     within them computes without its variables counts as repeated.
     */
    static Set<Term> in(List<? extends Term> terms, boolean ofRow) {
        Repeats repeats = new Repeats(ofRow);
        terms.forEach(term -> repeats.visit(term, false));
        return repeats.repeated;
    }

    private void visit(Term term, boolean inLambda) {
        boolean candidate = term instanceof Column
                ? ofRow
                : term instanceof Call
                        && term.cost() >= Operation.COSTLY
                        && term.isDeterministic()
                        && (!inLambda || term.isClosed());
        if (candidate && !seen.add(term)) {
            repeated.add(term);
            return;
        }
        if (candidate && inLambda) {
            repeated.add(term);
        }
        if (ofRow || !(term instanceof Lambda)) {
            for (Term child : term.children()) {
                visit(child, term instanceof Lambda || (inLambda && !candidate));
            }
        }
    }
}
