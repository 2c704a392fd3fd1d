package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Orders the rows of an input that gives whole rows. Rows with equal keys keep their order.
 *
 * @param wanted how many of the first rows a limit above will read
 */
public record Sort(Relation input, List<Key> keys, long wanted) implements Relation.Unary {
    public Sort(Relation input, List<Key> keys) {
        this(input, keys, Limit.ALL);
    }

    /** One term to order by. */
    public record Key(Term term, boolean ascending, boolean nullsFirst) {
        public Key withTerm(Term newTerm) {
            return new Key(newTerm, ascending, nullsFirst);
        }

        @Override
        public String toString() {
            return term
                    + (ascending ? "" : " DESC")
                    + (ascending == nullsFirst ? "" : nullsFirst ? " NULLS FIRST" : " NULLS LAST");
        }
    }

    @Override
    public List<Column> columns() {
        return input.columns();
    }

    @Override
    public Relation withInput(Relation newInput) {
        return new Sort(newInput, keys, wanted);
    }

    @Override
    public Relation mapTerms(UnaryOperator<Term> rewrite) {
        return new Sort(
                input,
                keys.stream()
                        .map(key -> key.withTerm(rewrite.apply(key.term())))
                        .toList(),
                wanted);
    }

    @Override
    public Relation prune(Needs needs) {
        keys.forEach(key -> needs.require(key.term(), Need.ALL));
        return this;
    }

    @Override
    public Relation filtered(List<Term> conjuncts) {
        return Filter.through(conjuncts, conjunct -> conjunct, moved -> withInput(input.filtered(moved)));
    }

    @Override
    public String describe() {
        return "Sort " + PlanPrinter.list(keys) + (wanted == Limit.ALL ? "" : " top " + wanted);
    }
}
