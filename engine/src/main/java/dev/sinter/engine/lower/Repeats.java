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

    private final Set<Term> certain = new HashSet<>();
    private final boolean ofRow;

    /**
     * @param ofRow whether the terms are evaluated for each row, and not for each element. Then whatever a lambda
     *     within them computes without its variables counts as repeated.
     */
    Repeats(List<? extends Term> terms, boolean ofRow) {
        this.ofRow = ofRow;
        terms.forEach(term -> visit(term, false));
    }

    List<Term> terms() {
        return repeated.stream()
                .filter(term -> term instanceof Column || ownCost(term) >= Operation.COSTLY)
                .toList();
    }

    /** Notes terms that will all be evaluated, and with them the first argument of each, and so on down. */
    void noteEvaluated(List<? extends Term> terms) {
        for (Term term : terms) {
            for (Term first = term;
                    first instanceof Call call && !call.arguments().isEmpty();
                    first = call.argument(0)) {
                if (repeated.contains(first)) {
                    certain.add(first);
                }
            }
        }
    }

    /** Returns whether computing a term at the start can neither raise an error nor be wasted. */
    boolean canComeFirst(Term term) {
        return term instanceof Column || (!term.canFail() && certain.contains(term));
    }

    /** What a term costs beyond the repeated terms within it, counted as far as is needed to tell that it is dear. */
    private int ownCost(Term term) {
        int cost = term instanceof Call call ? call.operation().cost() : 0;
        for (int i = 0; i < term.children().size() && cost < Operation.COSTLY; i++) {
            Term child = term.children().get(i);
            int ofChild = child.cost() < Operation.COSTLY ? child.cost() : ownCost(child);
            cost += ofChild >= Operation.COSTLY && repeated.contains(child) ? 0 : ofChild;
        }
        return cost;
    }

    private void visit(Term term, boolean inLambda) {
        boolean candidate = term instanceof Column
                ? ofRow
                : term instanceof Call
                        && term.cost() >= Operation.COSTLY
                        && term.isDeterministic()
                        && (!inLambda || term.isClosed());
        if (candidate && !seen.add(term)) {
            repeat(term);
            return;
        }
        if (ofRow || !(term instanceof Lambda)) {
            for (Term child : term.children()) {
                visit(child, term instanceof Lambda || (inLambda && !candidate));
            }
        }
        if (candidate && inLambda) {
            repeat(term);
        }
    }

    /** The parts of a repeated term repeat with it, unless it is kept, which one that adds little to a part is not. */
    private void repeat(Term term) {
        if (repeated.contains(term)) {
            return;
        }
        if (term instanceof Call call && call.operation().cost() < Operation.COSTLY) {
            call.arguments().forEach(argument -> visit(argument, false));
        }
        repeated.add(term);
    }
}
