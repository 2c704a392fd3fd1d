package dev.sinter.internal.sql;

import dev.sinter.internal.syntax.Children;
import dev.sinter.internal.syntax.Constants;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.PlanNode.Aliased;
import dev.sinter.internal.syntax.PlanNode.CommonTable;
import dev.sinter.internal.syntax.PlanNode.Grouping;
import dev.sinter.internal.syntax.PlanNode.GroupingElement;
import dev.sinter.internal.syntax.PlanNode.GroupingKind;
import dev.sinter.internal.syntax.PlanNode.Limit;
import dev.sinter.internal.syntax.PlanNode.Select;
import dev.sinter.internal.syntax.PlanNode.SetOperation;
import dev.sinter.internal.syntax.PlanNode.SetOperator;
import dev.sinter.internal.syntax.PlanNode.Sort;
import dev.sinter.internal.syntax.PlanNode.Values;
import dev.sinter.internal.syntax.PlanNode.With;
import dev.sinter.internal.syntax.RowValues;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;

/** Prints a plan as a query. Each method takes one clause, from the outermost, and hands the rest to the next. */
final class QueryPrinter {
    private final SqlWriter out;
    private final ExpressionPrinter expressions;
    private final CallPrinter calls;
    private final RelationPrinter relations;

    QueryPrinter(SqlWriter out, ExpressionPrinter expressions, CallPrinter calls) {
        this.out = out;
        this.expressions = expressions;
        this.calls = calls;
        this.relations = new RelationPrinter(out);
    }

    void query(PlanNode plan) {
        if (plan instanceof With with) {
            out.clause(
                            with.tables().get(0).recursive() ? "WITH RECURSIVE " : "WITH ",
                            with.tables(),
                            this::commonTable,
                            " ")
                    .later(() -> limited(with.body()));
        } else {
            limited(plan);
        }
    }

    private void commonTable(CommonTable table) {
        out.name(table.name())
                .clause("(", table.columns(), out::name, ")")
                .text(table.mostLevels() == null ? " AS " : " MAX RECURSION LEVEL " + table.mostLevels() + " AS ")
                .subquery(table.query());
    }

    private void limited(PlanNode plan) {
        if (!(plan instanceof Limit limit)) {
            sorted(plan);
            return;
        }
        sorted(limit.input());
        if (limit.limit() != null) {
            out.text(" LIMIT ").expression(limit.limit());
        }
        if (limit.offset() != null) {
            out.text(" OFFSET ").expression(limit.offset());
        }
    }

    private void sorted(PlanNode plan) {
        if (!(plan instanceof Sort sort)) {
            combined(plan);
            return;
        }
        combined(sort.input());
        if (sort.all()) {
            out.text(" ORDER BY ALL");
            calls.direction(sort.keys().get(0));
        } else {
            out.clause(" DISTRIBUTE BY ", sort.distribution(), out::expression, "");
            out.clause(sort.distribution().isEmpty() ? " ORDER BY " : " SORT BY ", sort.keys(), calls::sortKey, "");
        }
    }

    private void combined(PlanNode plan) {
        if (!(plan instanceof SetOperation operation)) {
            term(plan);
            return;
        }
        int binding = bindingOf(operation);
        out.later(() -> operand(operation.left(), binding));
        out.text(" " + operation.operator() + (operation.all() ? " ALL " : " "));
        out.later(() -> operand(operation.right(), binding + 1));
    }

    private void operand(PlanNode plan, int leastBinding) {
        if (plan instanceof SetOperation operation && bindingOf(operation) >= leastBinding) {
            combined(plan);
        } else {
            term(plan);
        }
    }

    private static int bindingOf(SetOperation operation) {
        return operation.operator() == SetOperator.INTERSECT ? 1 : 0;
    }

    private void term(PlanNode plan) {
        if (plan instanceof With || plan instanceof Limit || plan instanceof Sort || plan instanceof SetOperation) {
            out.subquery(plan);
        } else if (plan instanceof Select select) {
            select(select);
        } else if (plan instanceof PlanNode.Pipe pipe) {
            out.text("(").later(() -> pipe(pipe)).text(")");
        } else if (plan instanceof PlanNode.Table table) {
            out.text("TABLE " + Quoting.dotted(table.parts()));
        } else if (plan instanceof Values values) {
            out.clause("VALUES ", values.rows(), expressions::row, "");
        } else if (plan instanceof Aliased aliased && aliased.name() != null && aliased.input() instanceof Values) {
            term(aliased.input());
            relations.alias(aliased.name(), aliased.columns());
        } else {
            out.text("SELECT *");
            relations.from(plan, true);
        }
    }

    private void pipe(PlanNode.Pipe pipe) {
        if (pipe.input() instanceof PlanNode.Pipe earlier) {
            out.later(() -> pipe(earlier));
        } else {
            out.text("FROM ");
            relations.joins(pipe.input());
        }
        out.text(" |> " + pipe.operator() + " ").list(pipe.items(), item -> {
            if (pipe.operator() == PlanNode.PipeOperator.SET && item instanceof ExpressionNode.Alias assignment) {
                out.name(assignment.names().get(0)).text(" = ").expression(assignment.value());
            } else {
                item(item);
            }
        });
        out.clause(" GROUP BY ", pipe.keys(), this::item, "");
    }

    private void select(Select select) {
        out.text(select.distinct() ? "SELECT DISTINCT " : "SELECT ").list(select.items(), this::item);
        relations.from(select.input(), false);
        Grouping grouping = select.grouping();
        if (grouping != null) {
            grouping(grouping, ordinalsOf(select.items()));
        }
        if (select.having() != null) {
            out.text(" HAVING ").expression(select.having());
        } else if (grouping != null && !grouping.all() && grouping.elements().isEmpty()) {
            // GROUP BY needs a key. HAVING makes one group of all rows, even where no item is an aggregate.
            out.text(" HAVING TRUE");
        }
        out.clause(" WINDOW ", select.windows(), this::namedWindow, "");
        if (select.qualify() != null) {
            out.text(" QUALIFY ").expression(select.qualify());
        }
    }

    private void namedWindow(PlanNode.NamedWindow named) {
        out.name(named.name()).text(" AS ");
        calls.window(named.window());
    }

    private void item(ExpressionNode item) {
        out.named(item);
        ExpressionNode value = item;
        while (value instanceof ExpressionNode.Cast cast) {
            value = cast.value();
        }
        // The column is named after what is under any casts, which here is not printed with that name.
        if (value instanceof ExpressionNode.Field field && ExpressionPrinter.isSubscript(field)) {
            out.text(" AS ").name(field.name());
        } else if (item instanceof ExpressionNode.Cast && value instanceof ExpressionNode.Alias alias) {
            out.text(" AS ").name(alias.names().get(0));
        }
    }

    /**
     * Finds the items that a fluent plan may share with its keys. Written out twice, one such as {@code rand()} would be
     * two values, so the key is written as the item's number.
     */
    private static IdentityHashMap<ExpressionNode, Integer> ordinalsOf(List<ExpressionNode> items) {
        IdentityHashMap<ExpressionNode, Integer> ordinals = new IdentityHashMap<>();
        for (int i = 0; i < items.size() && !(items.get(i) instanceof ExpressionNode.Star); i++) {
            ExpressionNode value = ExpressionPrinter.withoutAlias(items.get(i));
            if (!Children.of(value).isEmpty() || value instanceof ExpressionNode.Call) {
                ordinals.put(value, i + 1);
            }
        }
        return ordinals;
    }

    private void grouping(Grouping grouping, IdentityHashMap<ExpressionNode, Integer> ordinals) {
        Consumer<ExpressionNode> key =
                node -> out.expression(ordinals.containsKey(node) ? Constants.of(ordinals.get(node)) : node);
        if (grouping.all()) {
            out.text(" GROUP BY ALL");
        } else if (!grouping.elements().isEmpty()) {
            out.text(" GROUP BY ").clause("", grouping.listedKeys(), key, " ");
            out.list(grouping.elements(), element -> groupingElement(element, key));
        }
    }

    private void groupingElement(GroupingElement element, Consumer<ExpressionNode> key) {
        if (element.kind() == GroupingKind.KEY) {
            key.accept(element.sets().get(0).get(0));
        } else if (element.kind() == GroupingKind.SETS) {
            out.clause("GROUPING SETS (", element.sets(), keys -> groupingSet(keys, key, true), ")");
        } else {
            out.clause(element.kind() + "(", element.sets(), keys -> groupingSet(keys, key, false), ")");
        }
    }

    /** A lone struct is one key only without parentheses. */
    private void groupingSet(List<ExpressionNode> keys, Consumer<ExpressionNode> key, boolean prefersParentheses) {
        boolean bare = keys.size() == 1 && (!prefersParentheses || RowValues.isRow(keys.get(0)));
        out.text(bare ? "" : "(").list(keys, key).text(bare ? "" : ")");
    }
}
