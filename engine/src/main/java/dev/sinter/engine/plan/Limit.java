package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Needs;
import dev.sinter.engine.term.Term;
import java.util.List;
import java.util.function.UnaryOperator;

/** Skips {@code offset} rows and keeps the next {@code count}, in the order of an input that gives whole rows. */
public record Limit(Relation input, long offset, long count) implements Relation.Unary {
    /** The count when there is only an offset. */
    public static final long ALL = Long.MAX_VALUE;

    @Override
    public List<Column> columns() {
        return input.columns();
    }

    @Override
    public Relation withInput(Relation newInput) {
        return new Limit(newInput, offset, count);
    }

    @Override
    public Relation mapTerms(UnaryOperator<Term> rewrite) {
        return this;
    }

    @Override
    public Relation prune(Needs needs) {
        return this;
    }

    @Override
    public String describe() {
        return "Limit " + (count == ALL ? "all" : count) + (offset == 0 ? "" : " offset " + offset);
    }
}
