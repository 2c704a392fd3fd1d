package dev.sinter.engine.plan;

import dev.sinter.engine.term.Term;
import java.util.function.UnaryOperator;

/** Skips {@code offset} rows and keeps the next {@code count}, in the order of its input. */
public record Limit(LogicalPlan input, long offset, long count) implements LogicalPlan.Unary {
    /** The count when there is only an offset. */
    public static final long ALL = Long.MAX_VALUE;

    /** Returns how many of the input's first rows are read. */
    public long end() {
        return Math.min(count, ALL - offset) + offset;
    }

    @Override
    public LogicalPlan withInput(LogicalPlan newInput) {
        return new Limit(newInput, offset, count);
    }

    @Override
    public LogicalPlan mapTerms(UnaryOperator<Term> rewrite) {
        return this;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return PlanText.limit(offset, count);
    }
}
