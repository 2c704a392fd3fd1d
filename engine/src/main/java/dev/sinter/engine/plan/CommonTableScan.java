package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One use of a common table or, within the step of a {@link Recursion}, of the rows of the level before.
 *
 * @param sources for each column that is defined, the column of the table that it stands for
 */
public record CommonTableScan(Subplan.CommonTable table, List<Column> defined, List<Column> sources)
        implements LogicalPlan.Leaf {
    public static CommonTableScan of(Subplan.CommonTable table, List<Column> sources) {
        return new CommonTableScan(table, sources.stream().map(Column::copy).toList(), sources);
    }

    @Override
    public LogicalPlan mapDefined(UnaryOperator<Column> rename) {
        return new CommonTableScan(table, defined.stream().map(rename).toList(), sources);
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return "Read " + table.name();
    }
}
