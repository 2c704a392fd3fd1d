package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Pairs rows. A left row and a right row are partners if every conjunct is true of them.
 *
 * @param mark the boolean that a {@link Kind#MARK} or {@link Kind#SINGLE} join adds
 * @param runtimeFilters the values of the right rows that filters beneath the left input test
 */
public record Join(
        Kind kind,
        LogicalPlan left,
        LogicalPlan right,
        List<Term> conjuncts,
        @Nullable Column mark,
        List<RuntimeFilter.Source> runtimeFilters)
        implements LogicalPlan {
    /** The rows that a join gives. */
    public enum Kind {
        INNER,
        LEFT,
        RIGHT,
        FULL,
        /** The left rows that have a partner. */
        SEMI,
        /** The left rows that have none. */
        ANTI,
        RIGHT_SEMI,
        RIGHT_ANTI,
        /** Each left row once, marked with whether it has a partner. */
        MARK,
        /** Each left row once, with its first partner or nulls, and marked with whether it has a second. */
        SINGLE;

        /** Returns whether the result has the left columns. */
        public boolean givesLeft() {
            return this != RIGHT_SEMI && this != RIGHT_ANTI;
        }

        public boolean givesRight() {
            return this != SEMI && this != ANTI && this != MARK;
        }

        /** Returns whether a left row without a partner is in the result. */
        public boolean keepsLeft() {
            return givesEveryLeftRow() || this == ANTI;
        }

        public boolean keepsRight() {
            return this == RIGHT || this == FULL || this == RIGHT_ANTI;
        }

        public boolean givesEveryLeftRow() {
            return this == LEFT || this == FULL || isMarking();
        }

        public boolean isOuter() {
            return this == LEFT || this == RIGHT || this == FULL;
        }

        public boolean isMarking() {
            return this == MARK || this == SINGLE;
        }

        /** Returns the kind that gives the same rows when the inputs change places. A marking join has none. */
        public Kind mirrored() {
            return switch (this) {
                case INNER, FULL -> this;
                case LEFT -> RIGHT;
                case RIGHT -> LEFT;
                case SEMI -> RIGHT_SEMI;
                case ANTI -> RIGHT_ANTI;
                case RIGHT_SEMI -> SEMI;
                case RIGHT_ANTI -> ANTI;
                case MARK, SINGLE -> throw new IllegalStateException(this + " has no mirror");
            };
        }

        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    public Join {
        if (kind.isMarking() != (mark != null)) {
            throw new IllegalArgumentException("a " + kind.label() + " join with the mark " + mark);
        }
    }

    public static Join of(Kind kind, LogicalPlan left, LogicalPlan right, List<Term> conditions) {
        return of(kind, left, right, conditions, null);
    }

    public static Join of(
            Kind kind, LogicalPlan left, LogicalPlan right, List<Term> conditions, @Nullable Column mark) {
        return new Join(kind, left, right, Conjuncts.of(conditions), mark, List.of());
    }

    public Join withKind(Kind newKind) {
        return new Join(newKind, left, right, conjuncts, newKind.isMarking() ? mark : null, runtimeFilters);
    }

    public Join withConjuncts(List<Term> conditions) {
        return new Join(kind, left, right, Conjuncts.of(conditions), mark, runtimeFilters);
    }

    /** Returns this join with conditions on the rows of each input. */
    public Join withFilteredInputs(List<Term> onLeft, List<Term> onRight) {
        return withInputs(List.of(Filter.of(left, onLeft), Filter.of(right, onRight)));
    }

    public JoinSides sides() {
        return new JoinSides(new HashSet<>(right.columns()));
    }

    @Override
    public List<LogicalPlan> inputs() {
        return List.of(left, right);
    }

    @Override
    public List<Column> defined() {
        return mark == null ? List.of() : List.of(mark);
    }

    @Override
    public boolean passes(int input) {
        return input == 0 ? kind.givesLeft() : kind.givesRight();
    }

    @Override
    public Join withInputs(List<LogicalPlan> inputs) {
        return new Join(kind, inputs.get(0), inputs.get(1), conjuncts, mark, runtimeFilters);
    }

    @Override
    public Join mapTerms(UnaryOperator<Term> rewrite) {
        return new Join(
                kind,
                left,
                right,
                Conjuncts.of(conjuncts.stream().map(rewrite).toList()),
                mark,
                runtimeFilters.stream()
                        .map(source -> new RuntimeFilter.Source(source.filter(), rewrite.apply(source.value())))
                        .toList());
    }

    @Override
    public LogicalPlan mapDefined(UnaryOperator<Column> rename) {
        return mark == null ? this : new Join(kind, left, right, conjuncts, rename.apply(mark), runtimeFilters);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return "Join " + kind.label() + " on " + PlanText.list(conjuncts) + PlanText.mark(mark);
    }
}
