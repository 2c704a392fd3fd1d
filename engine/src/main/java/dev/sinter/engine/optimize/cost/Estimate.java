package dev.sinter.engine.optimize.cost;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What is guessed of some rows. A column's statistics are fetched only when an estimate depends on them. */
public final class Estimate {
    /** Products of hundreds of tables must stay finite. */
    private static final double MAX_ROWS = 1e100;

    private final double rows;
    private final Function<Column, @Nullable ColumnEstimate> lookUp;
    private final Map<Term, Optional<ColumnEstimate>> columns;

    Estimate(double rows, Function<Column, @Nullable ColumnEstimate> lookUp) {
        this(rows, lookUp, Map.of());
    }

    /** Creates an estimate in which that of some terms is given. */
    Estimate(double rows, Function<Column, @Nullable ColumnEstimate> lookUp, Map<Term, ColumnEstimate> given) {
        this.rows = Math.max(1, Math.min(MAX_ROWS, rows));
        this.lookUp = lookUp;
        this.columns = new HashMap<>(0);
        given.forEach((term, estimate) -> columns.put(term, Optional.of(estimate.atMost(this.rows))));
    }

    /** Returns the number of rows, which is at least 1. */
    public double rows() {
        return rows;
    }

    Estimate withRows(double count) {
        return new Estimate(count, this::find);
    }

    /** Returns the estimate of a column, or null if these rows do not have it. */
    @Nullable
    ColumnEstimate find(Column column) {
        Optional<ColumnEstimate> known = columns.get(column);
        if (known == null) {
            known = Optional.ofNullable(lookUp.apply(column)).map(estimate -> estimate.atMost(rows));
            columns.put(column, known);
        }
        return known.orElse(null);
    }

    ColumnEstimate of(Term term) {
        Optional<ColumnEstimate> given = columns.get(term);
        if (given != null && given.isPresent()) {
            return given.get();
        }
        Set<Column> used = Terms.columns(term);
        if (used.isEmpty() && term.isDeterministic()) {
            double value = ColumnEstimate.numberOf(term);
            return new ColumnEstimate(1, 1, value, value, 0, true, new ColumnEstimate.Origin(1));
        }
        ColumnEstimate source = used.size() == 1 ? find(used.iterator().next()) : null;
        if (source == null) {
            return ColumnEstimate.unknown(new ColumnEstimate.Origin(rows));
        }
        // A function of a column has as many values at most.
        return term instanceof Column ? source : source.withoutRange();
    }

    /** Returns how many different values some terms take together. */
    public double distinct(List<Term> terms) {
        Map<ColumnEstimate.Origin, Double> byOrigin = new LinkedHashMap<>();
        for (Term term : terms) {
            ColumnEstimate column = of(term);
            byOrigin.merge(column.origin(), column.distinct(), (a, b) -> Math.min(a * b, column.origin().rows));
        }
        return Math.min(rows, byOrigin.values().stream().reduce(1.0, (a, b) -> a * b));
    }

    /** Returns the estimate of the rows that meet some conjuncts. */
    public Estimate filter(List<Term> conjuncts) {
        return conjuncts.isEmpty() ? this : Selectivity.filter(this, conjuncts);
    }
}
