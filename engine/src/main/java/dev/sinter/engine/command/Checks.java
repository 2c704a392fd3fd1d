package dev.sinter.engine.command;

import static dev.sinter.ErrorCondition.COLUMN_ALREADY_EXISTS;
import static dev.sinter.ErrorCondition.EXPECT_TABLE_NOT_VIEW;
import static dev.sinter.ErrorCondition.INDETERMINATE_COLLATION_IN_SCHEMA;
import static dev.sinter.ErrorCondition.INVALID_DEFAULT_VALUE;
import static dev.sinter.ErrorCondition.INVALID_TEMP_OBJ_QUALIFIER;
import static dev.sinter.ErrorCondition.TABLE_OR_VIEW_ALREADY_EXISTS;
import static dev.sinter.ErrorCondition.TEMP_TABLE_OR_VIEW_ALREADY_EXISTS;

import dev.sinter.ErrorCondition;
import dev.sinter.SinterException;
import dev.sinter.engine.analyze.Analyzer;
import dev.sinter.engine.catalog.ObjectName;
import dev.sinter.engine.catalog.Relation;
import dev.sinter.engine.coerce.CastMode;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.cast.StoreAssignment;
import dev.sinter.engine.function.collation.Collation;
import dev.sinter.engine.runtime.Suggestions;
import dev.sinter.engine.statement.ColumnDefinition;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.internal.syntax.Children;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** The checks that several commands make. */
record Checks(CommandContext context) {
    /** Returns the name for something new, in a database that exists. */
    ObjectName newName(List<String> parts) {
        ObjectName name = ObjectName.of(parts, context.settings());
        context.catalog().existing(name.database());
        return name;
    }

    static ObjectName temporaryName(List<String> parts) {
        ObjectName name = ObjectName.temporary(parts);
        if (name == null) {
            throw new SinterException(
                    INVALID_TEMP_OBJ_QUALIFIER,
                    "A temporary name has one part. Write `" + parts.get(parts.size() - 1) + "`.");
        }
        return name;
    }

    static SinterException taken(ObjectName name) {
        return new SinterException(
                name.isTemporary() ? TEMP_TABLE_OR_VIEW_ALREADY_EXISTS : TABLE_OR_VIEW_ALREADY_EXISTS,
                "There is a table or a view `" + name + "`. Choose another name, or drop or replace that one.");
    }

    /** Returns a table that a statement may change. */
    Relation.Stored table(List<String> name) {
        Relation relation = context.catalog().get(name, context.settings());
        if (relation instanceof Relation.Stored table) {
            return table;
        }
        throw new SinterException(
                EXPECT_TABLE_NOT_VIEW,
                "`" + relation.name() + "` is "
                        + (relation instanceof Relation.View ? "a view" : "registered for reading")
                        + ", and this statement needs a table. Make one with CREATE TABLE.");
    }

    boolean sameName(String first, String second) {
        return context.settings().caseSensitive() ? first.equals(second) : first.equalsIgnoreCase(second);
    }

    /** Returns the index of a column, or throws under a condition. */
    int indexOf(String name, List<ColumnDefinition> columns, ErrorCondition condition) {
        List<String> names = columns.stream().map(ColumnDefinition::name).toList();
        return IntStream.range(0, names.size())
                .filter(index -> sameName(names.get(index), name))
                .findFirst()
                .orElseThrow(() -> new SinterException(
                        condition, "There is no such column `" + name + "`." + Suggestions.didYouMean(name, names)));
    }

    void requireDistinct(List<String> names, ErrorCondition condition) {
        Set<String> seen =
                context.settings().caseSensitive() ? new HashSet<>() : new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (String name : names) {
            if (!seen.add(name)) {
                throw new SinterException(condition, "`" + name + "` is there twice. Remove or rename one.");
            }
        }
    }

    /** Throws if two columns have one name, or if a default is not one value of its column's type. */
    void columns(List<ColumnDefinition> columns) {
        requireDistinct(columns.stream().map(ColumnDefinition::name).toList(), COLUMN_ALREADY_EXISTS);
        for (ColumnDefinition column : columns) {
            Collation.requireDeterminate(column.type(), INDETERMINATE_COLLATION_IN_SCHEMA);
            Collation.check(column.type(), Call.NOWHERE);
        }
        columns.stream().filter(column -> column.byDefault() != null).forEach(this::checkDefault);
    }

    private void checkDefault(ColumnDefinition column) {
        ExpressionNode value = column.defaultOrNull();
        String problem = null;
        try {
            if (Children.anyBeneath(
                    value, node -> node instanceof PlanNode || node instanceof ExpressionNode.Parameter)) {
                problem = "It has a subquery or a parameter. Give a constant.";
            } else if (context.resolve(analyzer -> evaluate(analyzer, column)).temporary() != null) {
                problem = "It uses something temporary. Give a constant.";
            }
        } catch (SinterException error) {
            problem = error.problem();
        }
        if (problem != null) {
            throw new SinterException(
                            INVALID_DEFAULT_VALUE, "The default of `" + column.name() + "` is not valid. " + problem)
                    .at(value.position());
        }
    }

    private static Term evaluate(Analyzer analyzer, ColumnDefinition column) {
        Binder binder = analyzer.binder();
        Term value = binder.cast(
                analyzer.analyzeConstant(column.defaultOrNull()),
                Types.unbounded(column.type()),
                CastMode.ANSI,
                Call.NOWHERE);
        if (!value.isDeterministic()) {
            throw new SinterException(INVALID_DEFAULT_VALUE, "It differs from row to row. Give a constant.");
        }
        return value.isConstant()
                ? binder.folder().fold(new StoreAssignment(binder, false).assign(value, column.type(), column.name()))
                : value;
    }
}
