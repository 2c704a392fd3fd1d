package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Gives a row for each distinct value of the keys or, with no keys, exactly one.
 *
 * @param aggregates definitions whose terms are calls of an {@code AggregateCall}
 * @param operator what the statement calls it, for messages
 */
public record Aggregate(LogicalPlan input, List<Definition> keys, List<Definition> aggregates, String operator)
        implements LogicalPlan.Unary {
    public boolean isGlobal() {
        return keys.isEmpty();
    }

    @Override
    public List<Column> defined() {
        return Lists.concat(Definition.columns(keys), Definition.columns(aggregates));
    }

    @Override
    public boolean passes(int index) {
        return false;
    }

    @Override
    public LogicalPlan withInput(LogicalPlan newInput) {
        return new Aggregate(newInput, keys, aggregates, operator);
    }

    @Override
    public Aggregate mapTerms(UnaryOperator<Term> rewrite) {
        return new Aggregate(
                input,
                Definition.mapTerms(keys, rewrite),
                Definition.mapTerms(aggregates, call -> call.mapChildren(rewrite)),
                operator);
    }

    @Override
    public Aggregate mapDefined(UnaryOperator<Column> rename) {
        return new Aggregate(
                input, Definition.mapColumns(keys, rename), Definition.mapColumns(aggregates, rename), operator);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return PlanText.aggregate(keys, aggregates);
    }
}
