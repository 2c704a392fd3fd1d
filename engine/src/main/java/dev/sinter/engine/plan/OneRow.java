package dev.sinter.engine.plan;

/** One row of no columns, for a query that reads no table. */
public record OneRow() implements LogicalPlan.Leaf {
    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return "One row";
    }
}
