package dev.sinter.engine.plan;

import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.function.logic.NullSafeEqual;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells which side of a join a term is about. Every column that is not of the right side counts as one of the left, as
 * joins mostly lean to the left, and listing its columns at each would take quadratic time.
 */
public record JoinSides(Set<Column> right) {
    /** {@code left = right} or {@code left <=> right}, each about its own side of the join. */
    public record Equality(Term left, Term right, boolean nullSafe) {
        public Equality mirrored() {
            return new Equality(/* left= */ right, /* right= */ left, nullSafe);
        }
    }

    /** Returns whether a term uses no column of the right side. */
    public boolean onlyLeft(Term term) {
        return !Terms.anyColumn(term, right::contains);
    }

    /** Returns whether a term uses no column of the left side. */
    public boolean onlyRight(Term term) {
        return Terms.usesOnly(term, right);
    }

    /** Returns a conjunct as an equality by which partners can be looked up, or null if it is none. */
    public @Nullable Equality asEquality(Term conjunct) {
        if (!(conjunct instanceof Call call)
                || (call.operation() != Comparison.EQUAL && call.operation() != NullSafeEqual.INSTANCE)
                || !call.isDeterministic()
                || onlyLeft(call)
                || onlyRight(call)) {
            return null;
        }
        for (int left = 0; left < 2; left++) {
            if (onlyLeft(call.argument(left)) && onlyRight(call.argument(1 - left))) {
                return new Equality(call.argument(left), call.argument(1 - left), call.operation() != Comparison.EQUAL);
            }
        }
        return null;
    }

    /** Returns the equalities among some conjuncts. */
    public List<Equality> equalities(List<Term> conjuncts) {
        return conjuncts.stream().map(this::asEquality).filter(Objects::nonNull).toList();
    }
}
