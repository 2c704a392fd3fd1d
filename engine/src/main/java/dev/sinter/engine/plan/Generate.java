package dev.sinter.engine.plan;

import dev.sinter.engine.function.nested.Generator;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.spi.format.Need;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/** Repeats each row for every element of a collection, which it reads in place, and adds the element's columns. */
public record Generate(Relation input, Generator generator, Term collection, List<Column> generated)
        implements Relation.Unary {
    @Override
    public List<Column> columns() {
        List<Column> columns = new ArrayList<>(input.columns());
        columns.addAll(generated);
        return columns;
    }

    /** Returns the columns that come from the element, which are all but the position. */
    public List<Column> elementColumns() {
        return generated.subList(generator.withPosition() ? 1 : 0, generated.size());
    }

    @Override
    public Relation withInput(Relation newInput) {
        return new Generate(newInput, generator, collection, generated);
    }

    @Override
    public Relation mapTerms(UnaryOperator<Term> rewrite) {
        return new Generate(input, generator, rewrite.apply(collection), generated);
    }

    @Override
    public Relation prune(Needs needs) {
        // The columns are numbered as the parts of the array or map are or, for inline, as the element's fields.
        Need parts = needs.ofAll(elementColumns());
        boolean ofFields = generator.inline() && !parts.parts().isEmpty();
        needs.require(collection, ofFields ? Need.of(Need.ELEMENTS, parts) : parts);
        return this;
    }

    @Override
    public Relation filtered(List<Term> conjuncts) {
        if (conjuncts.isEmpty() || !collection.isDeterministic()) {
            return Filter.of(this, conjuncts);
        }
        // A row with no elements never reaches the filter, so must not make it fail.
        return Filter.through(
                conjuncts,
                conjunct -> (generator.outer() || !conjunct.canFail())
                                && Collections.disjoint(Terms.columns(conjunct), generated)
                        ? conjunct
                        : null,
                moved -> withInput(input.filtered(moved)));
    }

    @Override
    public String describe() {
        return "Generate " + (generator.outer() ? "outer " : "") + generator.label() + "(" + collection + ") AS "
                + PlanPrinter.list(generated);
    }
}
