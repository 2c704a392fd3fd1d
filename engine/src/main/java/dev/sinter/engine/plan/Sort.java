package dev.sinter.engine.plan;

import dev.sinter.engine.term.Term;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Orders rows. Those with equal keys keep their order.
 *
 * @param wanted how many of the first rows a limit above will read
 */
public record Sort(LogicalPlan input, List<Key> keys, long wanted) implements LogicalPlan.Unary {
    public Sort(LogicalPlan input, List<Key> keys) {
        this(input, keys, Limit.ALL);
    }

    public boolean isTopN() {
        return wanted != Limit.ALL;
    }

    /** One term to order by. */
    public record Key(Term term, boolean ascending, boolean nullsFirst) {
        public Key withTerm(Term newTerm) {
            return new Key(newTerm, ascending, nullsFirst);
        }

        public static List<Term> terms(List<Key> keys) {
            return keys.stream().map(Key::term).toList();
        }

        public static List<Key> mapTerms(List<Key> keys, UnaryOperator<Term> rewrite) {
            return keys.stream()
                    .map(key -> key.withTerm(rewrite.apply(key.term)))
                    .toList();
        }

        @Override
        public String toString() {
            return term
                    + (ascending ? "" : " DESC")
                    + (ascending == nullsFirst ? "" : nullsFirst ? " NULLS FIRST" : " NULLS LAST");
        }
    }

    @Override
    public LogicalPlan withInput(LogicalPlan newInput) {
        return new Sort(newInput, keys, wanted);
    }

    @Override
    public LogicalPlan mapTerms(UnaryOperator<Term> rewrite) {
        return new Sort(input, Key.mapTerms(keys, rewrite), wanted);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return PlanText.sort(keys, wanted);
    }
}
