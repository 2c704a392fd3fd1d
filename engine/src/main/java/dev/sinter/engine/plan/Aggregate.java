package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.format.Need;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Gives a row for each distinct value of the keys or, with no keys, exactly one.
 *
 * @param aggregates definitions whose terms are calls of an {@code AggregateCall}
 * @param operator what the statement calls it, for messages
 */
public record Aggregate(Relation input, List<Definition> keys, List<Definition> aggregates, String operator)
        implements Relation.Unary {
    @Override
    public List<Column> columns() {
        List<Column> columns = new ArrayList<>(Definition.columns(keys));
        columns.addAll(Definition.columns(aggregates));
        return columns;
    }

    @Override
    public Relation withInput(Relation newInput) {
        return new Aggregate(newInput, keys, aggregates, operator);
    }

    @Override
    public Relation mapTerms(UnaryOperator<Term> rewrite) {
        return new Aggregate(
                input,
                Definition.mapTerms(keys, rewrite),
                Definition.mapTerms(aggregates, call -> call.mapChildren(rewrite)),
                operator);
    }

    @Override
    public Relation prune(Needs needs) {
        keys.forEach(key -> needs.require(key.term(), Need.ALL));
        return new Aggregate(input, keys, Definition.prune(aggregates, needs), operator);
    }

    @Override
    public Relation filtered(List<Term> conjuncts) {
        if (keys.isEmpty() || conjuncts.isEmpty()) {
            return Filter.of(this, conjuncts);
        }
        // A key of floats is normalized, so a condition could tell it from the value below.
        Map<Column, Term> terms = Definition.byColumn(keys);
        terms.values().removeIf(term -> !Terms.isPath(term) || Types.contains(term.type(), Types::isFloating));
        return Filter.through(
                conjuncts,
                conjunct ->
                        terms.keySet().containsAll(Terms.columns(conjunct)) ? Terms.substitute(conjunct, terms) : null,
                moved -> withInput(input.filtered(moved)));
    }

    @Override
    public String describe() {
        return "Aggregate " + PlanPrinter.list(aggregates) + (keys.isEmpty() ? "" : " by " + PlanPrinter.list(keys));
    }
}
