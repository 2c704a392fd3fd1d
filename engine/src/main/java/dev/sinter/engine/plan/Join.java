package dev.sinter.engine.plan;

import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.function.logic.IsNull;
import dev.sinter.engine.function.logic.Not;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.spi.format.Need;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Pairs the rows of two relations for which every conjunct is true. The optimizer replaces it by a {@link HashJoin}.
 */
public record Join(Kind kind, Relation left, Relation right, List<Term> conjuncts) implements Relation {
    /** The rows that a join gives. */
    public enum Kind {
        INNER,
        LEFT,
        RIGHT,
        FULL,
        /** The left rows that have a partner. */
        SEMI,
        /** The left rows that have none. */
        ANTI;

        public boolean givesPairs() {
            return this != SEMI && this != ANTI;
        }

        /** Returns whether a left row without a partner is in the result. */
        public boolean keepsLeft() {
            return this == LEFT || this == FULL || this == ANTI;
        }

        /** Returns whether a right row without a partner is in the result. */
        public boolean keepsRight() {
            return this == RIGHT || this == FULL;
        }

        static Kind keeping(boolean left, boolean right) {
            return left ? (right ? FULL : LEFT) : (right ? RIGHT : INNER);
        }
    }

    public static Join of(Kind kind, Relation left, Relation right, List<Term> conditions) {
        return new Join(kind, left, right, Filter.split(conditions));
    }

    @Override
    public List<Column> columns() {
        List<Column> columns = new ArrayList<>(left.columns());
        if (kind.givesPairs()) {
            columns.addAll(right.columns());
        }
        return columns;
    }

    @Override
    public List<Relation> inputs() {
        return List.of(left, right);
    }

    @Override
    public Relation withInputs(List<Relation> inputs) {
        return new Join(kind, inputs.get(0), inputs.get(1), conjuncts);
    }

    @Override
    public Relation mapTerms(UnaryOperator<Term> rewrite) {
        return of(kind, left, right, conjuncts.stream().map(rewrite).toList());
    }

    @Override
    public Relation prune(Needs needs) {
        conjuncts.forEach(conjunct -> needs.require(conjunct, Need.ALL));
        return this;
    }

    public JoinSides sides() {
        return new JoinSides(Set.copyOf(right.columns()));
    }

    @Override
    public Relation filtered(List<Term> later) {
        if (later.isEmpty()) {
            return this;
        }
        JoinSides sides = sides();
        Kind narrowed = narrowedBy(later, sides);
        if (narrowed == Kind.INNER) {
            List<Term> all = new ArrayList<>(conjuncts);
            return Filter.through(later, conjunct -> conjunct, moved -> {
                all.addAll(moved);
                return new Join(narrowed, left, right, all).withConditionPushed(sides);
            });
        }
        if (narrowed == Kind.FULL) {
            return Filter.of(this, later);
        }
        // Every row of an outer join's kept side reaches the filter, but only some of a semi or anti join's do.
        boolean onRight = narrowed == Kind.RIGHT;
        return Filter.through(
                later,
                conjunct -> (onRight ? sides.onlyRight(conjunct) : sides.onlyLeft(conjunct))
                                && (kind.givesPairs() || !conjunct.canFail())
                        ? conjunct
                        : null,
                moved -> new Join(
                                narrowed,
                                onRight ? left : filter(left, moved),
                                onRight ? filter(right, moved) : right,
                                conjuncts)
                        .withConditionPushed(sides));
    }

    /** An outer join need not make rows with a side of nulls that a filter is sure to reject. */
    private Kind narrowedBy(List<Term> later, JoinSides sides) {
        if (!kind.givesPairs()) {
            return kind;
        }
        List<Term> tested = later.stream().takeWhile(Term::isDeterministic).toList();
        return Kind.keeping(
                kind.keepsLeft() && tested.stream().noneMatch(conjunct -> rejectsNulls(conjunct, sides::isRight)),
                kind.keepsRight()
                        && tested.stream()
                                .noneMatch(conjunct -> rejectsNulls(conjunct, column -> !sides.isRight(column))));
    }

    private static boolean rejectsNulls(Term conjunct, Predicate<Column> isNull) {
        Call not = Terms.asCall(conjunct, Not.class);
        Call test = not == null ? null : Terms.asCall(not.argument(0), IsNull.class);
        return givesNull(test == null ? conjunct : test.argument(0), isNull);
    }

    private static boolean givesNull(Term term, Predicate<Column> isNull) {
        if (term instanceof Call call
                && (call.operation() instanceof Lowering.Strict || call.operation() instanceof Not)) {
            return call.arguments().stream().anyMatch(argument -> givesNull(argument, isNull));
        }
        return term instanceof Column column && isNull.test(column);
    }

    /** Turns the conjuncts about one side into a filter of it, where its rows count only if they have a partner. */
    public Join withConditionPushed(JoinSides sides) {
        List<Term> onLeft = new ArrayList<>();
        List<Term> onRight = new ArrayList<>();
        List<Term> staying = new ArrayList<>();
        for (Term conjunct : Filter.split(conjuncts.stream().map(Join::factored).toList())) {
            // One that can fail waits for a pair, as the other side may have no rows.
            if (!conjunct.canFail() && !kind.keepsRight() && sides.onlyRight(conjunct)) {
                onRight.add(conjunct);
            } else if (!conjunct.canFail() && !kind.keepsLeft() && sides.onlyLeft(conjunct)) {
                onLeft.add(conjunct);
            } else {
                staying.add(conjunct);
            }
        }
        return new Join(kind, filter(left, onLeft), filter(right, onRight), staying);
    }

    /** Turns {@code (k AND a) OR (k AND b)} into {@code k AND (a OR b)}, as {@code k} may be a key. */
    private static Term factored(Term conjunct) {
        List<List<Term>> choices = Connective.OR.operands(conjunct).stream()
                .map(Connective.AND::operands)
                .toList();
        Set<Term> common = new LinkedHashSet<>(choices.get(0));
        common.removeIf(Term::canFail);
        choices.forEach(choice -> common.retainAll(new HashSet<>(choice)));
        if (choices.size() == 1 || common.isEmpty()) {
            return conjunct;
        }
        List<Term> factors = new ArrayList<>(common);
        factors.add(Connective.OR.of(choices.stream()
                .map(choice -> Connective.AND.of(
                        choice.stream().filter(term -> !common.contains(term)).toList()))
                .toList()));
        return Connective.AND.of(factors);
    }

    private static Relation filter(Relation side, List<Term> conjuncts) {
        return conjuncts.isEmpty() ? side : side.filtered(conjuncts);
    }

    @Override
    public String describe() {
        return "Join " + kind.name().toLowerCase(Locale.ROOT) + " on " + PlanPrinter.list(conjuncts);
    }
}
