package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Types;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A relation and the names of its columns. It may have further columns, which no name reaches. */
record Analyzed(LogicalPlan relation, Namespace names) {

    /** Returns each distinct row once, for an operator such as {@code "DISTINCT"}. */
    Analyzed distinct(String operator) {
        requireComparableRows();
        Map<Column, Definition> keys = new LinkedHashMap<>();
        List<Namespace.Entry> entries = new ArrayList<>();
        for (Namespace.Entry entry : names.entries()) {
            Definition key = keys.computeIfAbsent(entry.column(), column -> Definition.of(entry.name(), column));
            entries.add(entry.withColumn(key.column()));
        }
        return new Analyzed(
                new Aggregate(relation, List.copyOf(keys.values()), List.of(), operator), new Namespace(entries));
    }

    void requireComparableRows() {
        for (Namespace.Entry entry : names.entries()) {
            if (Types.hasMap(entry.column().type())
                    || Types.hasVariant(entry.column().type())) {
                throw new SinterException(
                        UNSUPPORTED_FEATURE,
                        "Rows cannot be compared, as `" + entry.name()
                                + "` is or holds a map or a variant. Use its sorted entries, or cast it.");
            }
        }
    }

    /** Returns the rows that the query gives: a new column for each that {@code *} stands for, in order. */
    Project result() {
        return new Project(
                relation,
                names.visible().stream()
                        .map(entry -> Definition.of(entry.name(), entry.column()))
                        .toList());
    }

    Analyzed map(UnaryOperator<LogicalPlan> operator) {
        return new Analyzed(operator.apply(relation), names);
    }
}
