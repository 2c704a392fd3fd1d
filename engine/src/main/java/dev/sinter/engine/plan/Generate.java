package dev.sinter.engine.plan;

import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.function.nested.MakeArray;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.types.ArrayType;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;

/** Repeats each row for every element of a collection, and adds the element's columns. */
public record Generate(LogicalPlan input, Generator generator, Term collection, List<Column> generated)
        implements LogicalPlan.Unary {
    /** Returns the number of elements, if the collection is a constant array or is built from a list of them. */
    public OptionalInt knownLength() {
        if (collection instanceof Literal literal && literal.type() instanceof ArrayType) {
            return OptionalInt.of(literal.isNull() ? 0 : (int) ((Slice) literal.value()).longAt(0));
        }
        Call built = Terms.asCall(collection, MakeArray.class);
        return built == null
                ? OptionalInt.empty()
                : OptionalInt.of(built.arguments().size());
    }

    /** Returns whether each row of the input is known to give no more than so many. */
    public boolean givesAtMost(int rows) {
        return knownLength().orElse(Integer.MAX_VALUE) <= rows;
    }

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
