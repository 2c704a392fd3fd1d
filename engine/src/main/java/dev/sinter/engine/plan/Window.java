package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Adds to each row the values of functions over the rows of its partition.
 *
 * @param functions definitions whose terms are calls of a {@code WindowCall}
 * @param wanted how many of each partition's first rows the operators above keep; the others may be left out
 */
public record Window(
        LogicalPlan input, List<Term> partition, List<Sort.Key> order, List<Definition> functions, long wanted)
        implements LogicalPlan.Unary {
    public Window(LogicalPlan input, List<Term> partition, List<Sort.Key> order, List<Definition> functions) {
        this(input, partition, order, functions, Limit.ALL);
    }

    @Override
    public List<Column> defined() {
        return Definition.columns(functions);
    }

    @Override
    public LogicalPlan withInput(LogicalPlan newInput) {
        return new Window(newInput, partition, order, functions, wanted);
    }

    @Override
    public LogicalPlan mapTerms(UnaryOperator<Term> rewrite) {
        return new Window(
                input,
                partition.stream().map(rewrite).toList(),
                Sort.Key.mapTerms(order, rewrite),
                Definition.mapTerms(functions, call -> call.mapChildren(rewrite)),
                wanted);
    }

    @Override
    public LogicalPlan mapDefined(UnaryOperator<Column> rename) {
        return new Window(input, partition, order, Definition.mapColumns(functions, rename), wanted);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return PlanText.window(functions, partition, order, wanted);
    }
}
