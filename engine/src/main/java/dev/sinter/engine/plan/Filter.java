package dev.sinter.engine.plan;

import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Keeps the rows for which every conjunct is true. Those after the first that is not are left unevaluated. */
public record Filter(Relation input, List<Term> conjuncts) implements Relation.Unary {
    public static Relation of(Relation input, List<Term> conditions) {
        List<Term> conjuncts = split(conditions);
        return conjuncts.isEmpty() ? input : new Filter(input, conjuncts);
    }

    static List<Term> split(List<Term> conditions) {
        return conditions.stream()
                .flatMap(condition -> Connective.AND.operands(condition).stream())
                .filter(conjunct -> !conjunct.equals(Literal.TRUE))
                .toList();
    }

    /**
     * Filters a relation, moving below it the conjuncts that may go.
     *
     * @param moved gives a conjunct as it would read below, or null if it must stay above
     * @param below returns the relation with these conjuncts applied to its input
     */
    public static Relation through(
            List<Term> conjuncts, Function<Term, @Nullable Term> moved, Function<List<Term>, Relation> below) {
        List<Term> going = new ArrayList<>();
        List<Term> staying = new ArrayList<>();
        for (Term conjunct : conjuncts) {
            // One that can fail must not overtake another, which may be its guard.
            boolean free = conjunct.isDeterministic() && (staying.isEmpty() || !conjunct.canFail());
            Term rewritten = free ? moved.apply(conjunct) : null;
            if (rewritten != null && rewritten.isDeterministic() && (staying.isEmpty() || !rewritten.canFail())) {
                going.add(rewritten);
            } else {
                staying.add(conjunct);
            }
        }
        return of(below.apply(split(going)), staying);
    }

    @Override
    public List<Column> columns() {
        return input.columns();
    }

    @Override
    public Relation withInput(Relation newInput) {
        return new Filter(newInput, conjuncts);
    }

    @Override
    public Relation mapTerms(UnaryOperator<Term> rewrite) {
        return of(input, conjuncts.stream().map(rewrite).toList());
    }

    @Override
    public Relation prune(Needs needs) {
        conjuncts.forEach(conjunct -> needs.require(conjunct, Need.ALL));
        return this;
    }

    @Override
    public Relation filtered(List<Term> later) {
        // These conjuncts have gone as far as they can, and trying again for each filter above would add up.
        if (later.isEmpty()) {
            return this;
        }
        List<Term> all = new ArrayList<>(conjuncts);
        all.addAll(later);
        return conjuncts.stream().allMatch(Term::isDeterministic) ? input.filtered(all) : of(input, all);
    }

    @Override
    public String describe() {
        return "Filter " + PlanPrinter.list(conjuncts);
    }
}
