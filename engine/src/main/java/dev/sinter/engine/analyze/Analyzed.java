package dev.sinter.engine.analyze;

import dev.sinter.SinterException;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Types;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A relation and the names of its columns. It may have further columns, which no name reaches. */
record Analyzed(Relation relation, Namespace names) {
    /** Returns the relation as whole rows of new columns, under the same names, for an operator that keeps rows. */
    Analyzed asRows() {
        return copied(copies -> Project.rows(relation, copies));
    }

    /** Returns each distinct row once, for an operator such as {@code "DISTINCT"}. */
    Analyzed distinct(String operator) {
        requireComparableRows();
        return copied(keys -> new Aggregate(relation, keys, List.of(), operator));
    }

    void requireComparableRows() {
        for (Namespace.Entry entry : names.entries()) {
            if (!Types.isOrderable(entry.column().type())) {
                throw new SinterException(
                        "UNSUPPORTED_FEATURE",
                        "Rows cannot be compared, as `" + entry.name()
                                + "` is or holds a map. Use its sorted entries instead.");
            }
        }
    }

    private Analyzed copied(Function<List<Definition>, Relation> operator) {
        Map<Column, Definition> copies = new LinkedHashMap<>();
        List<Namespace.Entry> entries = new ArrayList<>();
        for (Namespace.Entry entry : names.entries()) {
            Definition copy = copies.computeIfAbsent(entry.column(), column -> Definition.of(entry.name(), column));
            entries.add(new Namespace.Entry(entry.qualifier(), entry.name(), copy.column(), entry.hidden()));
        }
        return new Analyzed(operator.apply(List.copyOf(copies.values())), new Namespace(entries));
    }

    /** Returns the rows that the query gives: a new column for each that {@code *} stands for, in order. */
    Project result() {
        return Project.rows(
                relation,
                names.visible().stream()
                        .map(entry -> Definition.of(entry.name(), entry.column()))
                        .toList());
    }

    Analyzed map(UnaryOperator<Relation> operator) {
        return new Analyzed(operator.apply(relation), names);
    }
}
