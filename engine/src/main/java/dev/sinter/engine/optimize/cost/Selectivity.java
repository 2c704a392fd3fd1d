package dev.sinter.engine.optimize.cost;

import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.function.logic.In;
import dev.sinter.engine.function.logic.IsNull;
import dev.sinter.engine.function.logic.Not;
import dev.sinter.engine.function.logic.NullSafeEqual;
import dev.sinter.engine.plan.KeepOnError;
import dev.sinter.engine.plan.RuntimeFilter;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Estimates the share of rows that meet conjuncts, taking values as evenly spread and columns as independent. */
final class Selectivity {
    private static final double OF_EQUALITY = 0.1;
    private static final double OF_ANYTHING_ELSE = 1 / 3.0;

    /** Nothing is known of an aggregate's values, but one is mostly compared in order to find the exceptions. */
    private static final double OF_HAVING = 0.05;

    /** Statistics are samples, so no condition is trusted to leave nothing. */
    private static final double MIN_SHARE = 1e-9;

    private final Estimate input;

    /** The terms that the conjuncts so far have narrowed, so that the two ends of a range count as one. */
    private final Map<Term, ColumnEstimate> narrowed = new HashMap<>();

    private Selectivity(Estimate input) {
        this.input = input;
    }

    static Estimate filter(Estimate input, List<Term> conjuncts) {
        Selectivity selectivity = new Selectivity(input);
        return new Estimate(input.rows() * selectivity.ofAll(conjuncts), input::find, selectivity.narrowed);
    }

    /** As {@link #filter}, for conjuncts on the results of an aggregate. */
    static Estimate having(Estimate groups, List<Term> conjuncts) {
        Estimate passed = filter(groups, conjuncts);
        boolean compares = conjuncts.stream().anyMatch(conjunct -> Terms.asCall(conjunct, Comparison.class) != null);
        return compares ? passed.withRows(Math.min(passed.rows(), groups.rows() * OF_HAVING)) : passed;
    }

    private double ofAll(List<Term> conjuncts) {
        Set<Term> counted = new HashSet<>();
        double share = 1;
        for (Term conjunct : conjuncts) {
            Term condition = KeepOnError.unwrap(conjunct);
            share *= counted.add(condition) ? Math.max(MIN_SHARE, Math.min(1, of(condition))) : 1;
        }
        return share;
    }

    private double apart(Term condition) {
        return new Selectivity(input).ofAll(List.of(condition));
    }

    private double of(Term condition) {
        if (!(condition instanceof Call call)) {
            return condition instanceof Literal ? (condition.equals(Literal.TRUE) ? 1 : 0) : 0.5;
        }
        Operation operation = call.operation();
        if (operation == Connective.AND) {
            return ofAll(call.arguments());
        } else if (operation == Connective.OR) {
            return ofAny(call);
        } else if (operation instanceof Not) {
            Term negated = call.argument(0);
            return Math.max(1 - apart(negated), Terms.asCall(negated, IsNull.class) == null ? OF_EQUALITY : 0);
        } else if (operation instanceof IsNull) {
            return column(call.argument(0)).nullFraction();
        } else if (operation instanceof In) {
            return ofValues(call.argument(0), call.arguments().size() - 1, Double.NaN);
        } else if (operation instanceof Comparison comparison) {
            return ofComparison(call.argument(0), comparison, call.argument(1));
        } else if (operation instanceof NullSafeEqual) {
            return ofComparison(call.argument(0), Comparison.EQUAL, call.argument(1));
        }
        // A runtime filter drops only rows that its join would.
        return operation instanceof RuntimeFilter ? 1 : OF_ANYTHING_ELSE;
    }

    private double ofAny(Call disjunction) {
        double share = 1
                - disjunction.arguments().stream()
                        .mapToDouble(term -> 1 - apart(term))
                        .reduce(1, (a, b) -> a * b);
        Set<Column> subjects = Terms.columns(disjunction);
        if (subjects.size() == 1) {
            ColumnEstimate column = column(subjects.iterator().next());
            narrowed.put(subjects.iterator().next(), column.narrowed(share, column.min(), column.max()));
        }
        return share;
    }

    private double ofComparison(Term left, Comparison comparison, Term right) {
        if (Terms.varies(right)) {
            if (!Terms.varies(left)) {
                return ofComparison(right, comparison.mirrored(), left);
            }
            return comparison == Comparison.EQUAL
                    ? 1 / Math.max(column(left).distinct(), column(right).distinct())
                    : OF_ANYTHING_ELSE;
        }
        double value = ColumnEstimate.numberOf(right);
        return comparison == Comparison.EQUAL ? ofValues(left, 1, value) : ofRange(left, comparison, value);
    }

    private double ofValues(Term subject, int count, double value) {
        ColumnEstimate column = column(subject);
        double share = column.known() && subject instanceof Column
                ? Math.min(1, count / column.distinct())
                : Math.min(1, Math.max(count / column.distinct(), Math.min(0.5, count * OF_EQUALITY)));
        boolean one = !Double.isNaN(value);
        narrowed.put(subject, column.narrowed(share, one ? value : column.min(), one ? value : column.max()));
        return share * (1 - column.nullFraction());
    }

    private double ofRange(Term subject, Comparison comparison, double bound) {
        ColumnEstimate column = column(subject);
        if (!column.hasRange() || Double.isNaN(bound)) {
            return OF_ANYTHING_ELSE;
        }
        double step = Types.isFloating(subject.type()) ? 0 : 1;
        double min = column.min();
        double max = column.max();
        switch (comparison) {
            case LESS -> max = Math.min(max, bound - step);
            case LESS_OR_EQUAL, EQUAL -> max = Math.min(max, bound);
            case GREATER -> min = Math.max(min, bound + step);
            case GREATER_OR_EQUAL -> min = Math.max(min, bound);
        }
        double width = column.max() - column.min() + step;
        double share = max < min ? 0 : width == 0 ? 1 : (max - min + step) / width;
        narrowed.put(subject, column.narrowed(share, min, max));
        return share * (1 - column.nullFraction());
    }

    private ColumnEstimate column(Term term) {
        ColumnEstimate known = narrowed.get(term);
        return known != null ? known : input.of(term);
    }
}
