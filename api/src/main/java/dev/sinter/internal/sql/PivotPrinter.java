package dev.sinter.internal.sql;

import static dev.sinter.internal.syntax.Node.NOWHERE;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.Alias;
import dev.sinter.internal.syntax.ExpressionNode.Name;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.PlanNode.Pivot;
import dev.sinter.internal.syntax.PlanNode.Select;
import dev.sinter.internal.syntax.PlanNode.Unpivot;
import dev.sinter.internal.syntax.PlanNode.UnpivotSource;
import dev.sinter.internal.syntax.Rewriter;
import dev.sinter.internal.syntax.RowValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Prints {@code PIVOT} and {@code UNPIVOT}. In SQL they keep every column that they do not use, while a fluent plan lists
 * the ones to keep, so its input is first cut down to those and to what is used.
 */
final class PivotPrinter {
    private final SqlWriter out;

    /** Prints what comes before the clause in {@code FROM}. */
    private final Consumer<PlanNode> joins;

    PivotPrinter(SqlWriter out, Consumer<PlanNode> joins) {
        this.out = out;
        this.joins = joins;
    }

    void pivot(Pivot pivot) {
        if (pivot.keys() != null) {
            pivot(overSelect(pivot, pivot.keys()));
            return;
        }
        joins.accept(pivot.input());
        out.clause(" PIVOT (", pivot.aggregates(), out::named, " FOR ");
        List<ExpressionNode> columns = RowValues.of(pivot.column());
        columns(columns, columns.size() > 1);
        out.clause(" IN (", pivot.values(), out::named, "))");
    }

    private static Pivot overSelect(Pivot pivot, List<ExpressionNode> keys) {
        List<String> keyNames = keys.stream()
                .map(PivotPrinter::ownName)
                .filter(Objects::nonNull)
                .toList();
        Map<String, ExpressionNode> used = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        List<ExpressionNode> aggregates = pivot.aggregates().stream()
                .map(aggregate -> Rewriter.rewrite(aggregate, node -> {
                    if (!(node instanceof Name column)) {
                        return node;
                    }
                    // Under the name that it was written with, the aggregate's columns are named as before.
                    String name = String.join(".", column.parts());
                    name += keyNames.stream().anyMatch(name::equalsIgnoreCase) ? "_value" : "";
                    used.put(name, aliased(column, name));
                    return named(name);
                }))
                .toList();
        List<ExpressionNode> items = new ArrayList<>(keys);
        items.addAll(used.values());
        items.add(aliased(pivot.column(), "_pivot"));
        return new Pivot(
                new Select(false, items, pivot.input(), NOWHERE),
                null,
                aggregates,
                named("_pivot"),
                pivot.values(),
                NOWHERE);
    }

    void unpivot(Unpivot unpivot) {
        List<ExpressionNode> ids = unpivot.ids();
        if (ids == null) {
            start(unpivot, unpivot.input())
                    .list(unpivot.sources(), source -> source(source, hasSeveral(unpivot)))
                    .text("))");
        } else if (!unpivot.sources().isEmpty()
                && unpivot.sources().stream()
                        .allMatch(source -> ownName(source.values().get(0)) != null)) {
            List<ExpressionNode> items = new ArrayList<>(ids);
            List<UnpivotSource> sources = new ArrayList<>();
            for (UnpivotSource source : unpivot.sources()) {
                String column = "_value" + (sources.size() + 1);
                items.add(aliased(source.values().get(0), column));
                sources.add(new UnpivotSource(
                        List.of(named(column)), ownName(source.values().get(0))));
            }
            start(unpivot, new Select(false, items, unpivot.input(), NOWHERE))
                    .list(sources, source -> source(source, false))
                    .text("))");
        } else {
            allBut(unpivot, ids);
        }
    }

    /** Only the analyzer can name the values: they are all the other columns, or some have no alias. */
    private void allBut(Unpivot unpivot, List<ExpressionNode> ids) {
        if (unpivot.sources().isEmpty() && ids.stream().allMatch(Name.class::isInstance)) {
            start(unpivot, unpivot.input())
                    .text("*")
                    .clause(" EXCEPT (", ids, out::expression, ")")
                    .text("))");
            return;
        }
        List<ExpressionNode> items = new ArrayList<>(ids);
        unpivot.sources().forEach(source -> items.addAll(source.values()));
        if (unpivot.sources().isEmpty()) {
            List<Name> columns = ids.stream()
                    .map(ExpressionPrinter::withoutAlias)
                    .filter(Name.class::isInstance)
                    .map(Name.class::cast)
                    .toList();
            items.add(new ExpressionNode.Star(List.of(), columns, NOWHERE));
        }
        List<String> names = ids.stream()
                .map(id -> Objects.requireNonNullElseGet(ownName(id), () -> out.textOf(id)))
                .toList();
        start(unpivot, new Select(false, items, unpivot.input(), NOWHERE))
                .text("*")
                .clause(" EXCEPT (", names, out::name, ")")
                .text("))");
    }

    private SqlWriter start(Unpivot unpivot, PlanNode input) {
        joins.accept(input);
        out.text(unpivot.includesNulls() ? " UNPIVOT INCLUDE NULLS (" : " UNPIVOT (");
        columns(unpivot.valueColumns().stream().map(PivotPrinter::named).toList(), hasSeveral(unpivot));
        return out.text(" FOR ").name(unpivot.nameColumn()).text(" IN (");
    }

    private static boolean hasSeveral(Unpivot unpivot) {
        return unpivot.valueColumns().size() > 1
                || unpivot.sources().stream().anyMatch(source -> source.values().size() > 1);
    }

    private void source(UnpivotSource source, boolean several) {
        columns(source.values(), several);
        if (source.name() != null) {
            out.text(" AS ").name(source.name());
        }
    }

    private void columns(List<ExpressionNode> columns, boolean several) {
        out.clause(several ? "(" : "", columns, out::expression, several ? ")" : "");
    }

    private static @Nullable String ownName(ExpressionNode item) {
        ExpressionNode node = item;
        while (node instanceof ExpressionNode.Cast cast) {
            node = cast.value();
        }
        if (node instanceof Alias alias) {
            return alias.names().get(0);
        } else if (node instanceof Name name) {
            return name.parts().get(name.parts().size() - 1);
        }
        return node instanceof ExpressionNode.Field field ? field.name() : null;
    }

    private static ExpressionNode named(String column) {
        return new Name(List.of(column), NOWHERE);
    }

    private static ExpressionNode aliased(ExpressionNode value, String name) {
        return new Alias(value, List.of(name), NOWHERE);
    }
}
