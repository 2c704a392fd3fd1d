package dev.sinter.engine.physical;

import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.aggregate.MinMax;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.JavaValues;
import dev.sinter.engine.term.Terms;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/** The least or the greatest value of a partition column, which a scan can find without reading every partition. */
public record PartitionExtreme(Column column, boolean greatest) {
    /**
     * Returns the extremes that an aggregate computes if that is all that it does, and over whole partitions of a table.
     * Otherwise it returns none.
     */
    static List<PartitionExtreme> of(Aggregate aggregate) {
        LogicalPlan input = aggregate.input();
        if (!aggregate.isGlobal()
                || !((input instanceof Filter filter ? filter.input() : input) instanceof Scan scan)) {
            return List.of();
        }
        Set<Column> partitionColumns = scan.partitioning();
        List<PartitionExtreme> extremes = new ArrayList<>();
        for (Definition definition : aggregate.aggregates()) {
            Call call = (Call) definition.term();
            AggregateCall operation = (AggregateCall) call.operation();
            if (!operation.filtered()
                    && operation.function() instanceof MinMax extreme
                    && call.argument(0) instanceof Column column
                    && partitionColumns.contains(column)) {
                extremes.add(new PartitionExtreme(column, extreme.max()));
            }
        }
        boolean wholePartitions = input.terms().stream()
                .allMatch(conjunct -> conjunct.isDeterministic()
                        && !conjunct.canFail()
                        && Terms.usesOnly(conjunct, partitionColumns));
        return wholePartitions && extremes.size() == aggregate.aggregates().size() ? extremes : List.of();
    }

    /** Returns SQL's order of the column's Java values, from the wanted end. */
    @SuppressWarnings("unchecked") // Every class that holds an atomic value is comparable with itself.
    public Comparator<Object> order() {
        DataType type = column.type();
        Comparator<Object> ascending = Comparator.comparing(
                value -> (Comparable<Object>) JavaValues.toLiteral(type, value).value());
        return greatest ? ascending.reversed() : ascending;
    }

    @Override
    public String toString() {
        return (greatest ? "max(" : "min(") + column + ")";
    }
}
