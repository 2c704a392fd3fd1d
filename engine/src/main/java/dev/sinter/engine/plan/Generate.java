package dev.sinter.engine.plan;

import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.List;
import java.util.function.UnaryOperator;

/** Repeats each row for every element of a collection, and adds the element's columns. */
public record Generate(LogicalPlan input, Generator generator, Term collection, List<Column> generated)
        implements LogicalPlan.Unary {
    @Override
    public List<Column> defined() {
        return generated;
    }

    @Override
    public LogicalPlan withInput(LogicalPlan newInput) {
        return new Generate(newInput, generator, collection, generated);
    }

    @Override
    public LogicalPlan mapTerms(UnaryOperator<Term> rewrite) {
        return new Generate(input, generator, rewrite.apply(collection), generated);
    }

    @Override
    public LogicalPlan mapDefined(UnaryOperator<Column> rename) {
        return new Generate(
                input, generator, collection, generated.stream().map(rename).toList());
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return PlanText.generate(generator, collection, generated);
    }
}
