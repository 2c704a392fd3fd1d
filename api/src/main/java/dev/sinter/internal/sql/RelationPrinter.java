package dev.sinter.internal.sql;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.PlanNode.Aliased;
import dev.sinter.internal.syntax.PlanNode.Filter;
import dev.sinter.internal.syntax.PlanNode.Join;
import dev.sinter.internal.syntax.PlanNode.LateralView;
import dev.sinter.internal.syntax.PlanNode.OneRow;
import dev.sinter.internal.syntax.PlanNode.Table;
import dev.sinter.internal.syntax.PlanNode.TableFunction;
import dev.sinter.internal.syntax.SyntaxNames;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Prints {@code FROM} and {@code WHERE}. A fluent plan may have its steps in any order, and keeps the names of its tables
 * through them all, so this avoids the subqueries that would hide those names.
 */
final class RelationPrinter {
    private final SqlWriter out;
    private final PivotPrinter pivots;

    RelationPrinter(SqlWriter out) {
        this.out = out;
        this.pivots = new PivotPrinter(out, this::joins);
    }

    /** Prints the clauses that give a plan's rows, which for the one row of no columns need not include {@code FROM}. */
    void from(PlanNode plan, boolean needsFrom) {
        Deque<ExpressionNode> conditions = new ArrayDeque<>();
        PlanNode rest = plan;
        for (; rest instanceof Filter filter; rest = filter.input()) {
            conditions.push(filter.condition());
        }
        Deque<LateralView> views = new ArrayDeque<>();
        for (; rest instanceof LateralView view; rest = view.input()) {
            views.push(view);
        }
        if (needsFrom || !(rest instanceof OneRow)) {
            out.text(" FROM ");
            joins(rest);
        }
        views.forEach(this::lateralView);
        conditions.stream()
                .reduce((left, right) -> new ExpressionNode.Binary("and", left, right, Node.NOWHERE))
                .ifPresent(condition -> out.text(" WHERE ").expression(condition));
    }

    private void lateralView(LateralView view) {
        out.text(view.outer() ? " LATERAL VIEW OUTER " : " LATERAL VIEW ");
        function(view.generator().name(), view.generator().arguments());
        if (view.name() != null) {
            out.text(" ").name(view.name());
        }
        out.clause(" AS ", view.columns(), out::name, "");
    }

    private static boolean isJoinOrPivot(PlanNode plan) {
        return plan instanceof Join || plan instanceof PlanNode.Pivot || plan instanceof PlanNode.Unpivot;
    }

    private static boolean isJoined(PlanNode plan) {
        return isJoinOrPivot(plan)
                || plan instanceof LateralView
                || (plan instanceof Filter && Qualifiers.of(plan).size() > 1);
    }

    /** Prints joins and pivots, each of which applies to all that comes before it. */
    void joins(PlanNode plan) {
        out.later(() -> {
            if (!isJoined(plan)) {
                relation(plan);
            } else if (plan instanceof Join join) {
                join(join);
            } else if (plan instanceof PlanNode.Pivot pivot) {
                pivots.pivot(pivot);
            } else if (plan instanceof PlanNode.Unpivot unpivot) {
                pivots.unpivot(unpivot);
            } else if (plan instanceof LateralView view) {
                // LATERAL VIEW could only follow the last join.
                joins(view.input());
                out.text(view.outer() ? " LEFT JOIN LATERAL " : " JOIN LATERAL ");
                function(view.generator().name(), view.generator().arguments());
                alias(view.name(), view.columns());
            } else {
                // So could WHERE.
                joins(((Filter) plan).input());
                out.text(" SEMI JOIN (SELECT 1) ON ").expression(((Filter) plan).condition());
            }
        });
    }

    private void join(Join join) {
        joins(join.left());
        out.text(join.natural() ? " NATURAL" : "");
        out.text(join.kind() == PlanNode.JoinKind.INNER ? "" : " " + join.kind());
        out.text(join.lateral() ? " JOIN LATERAL " : " JOIN ").later(() -> relation(join.right()));
        if (join.condition() instanceof ExpressionNode.Call call && call.name().equals(SyntaxNames.NEAREST_BY)) {
            boolean ascending = Boolean.TRUE.equals(
                    ((ExpressionNode.Literal) call.arguments().get(1)).value());
            out.text(" EXACT NEAREST ").expression(call.arguments().get(0));
            out.text(ascending ? " BY DISTANCE " : " BY SIMILARITY ")
                    .expression(call.arguments().get(2));
        } else if (join.condition() != null) {
            out.text(" ON ").expression(join.condition());
        }
        out.clause(" USING (", join.using(), out::name, ")");
    }

    private void relation(PlanNode plan) {
        if (plan instanceof Aliased aliased) {
            if (aliased.name() != null && (isLeaf(aliased.input()) || isJoinOrPivot(aliased.input()))) {
                relation(aliased.input());
            } else {
                out.subquery(aliased.input());
            }
            alias(aliased.name(), aliased.columns());
        } else if (plan instanceof Table table) {
            out.text(Quoting.dotted(table.parts()));
        } else if (plan instanceof TableFunction function) {
            function(function.name(), function.arguments());
        } else if (plan instanceof OneRow) {
            out.text("(SELECT * EXCEPT (x) FROM (SELECT 1 AS x))");
        } else if (isJoined(plan)) {
            out.text("(");
            joins(plan);
            out.text(")");
        } else {
            out.subquery(plan);
            List<String> qualifiers = Qualifiers.of(plan);
            alias(qualifiers.size() == 1 ? qualifiers.get(0) : null, List.of());
        }
    }

    private static boolean isLeaf(PlanNode plan) {
        return plan instanceof Table || plan instanceof TableFunction || plan instanceof OneRow;
    }

    private void function(String name, List<ExpressionNode> arguments) {
        boolean numbered = name.equals(SyntaxNames.UNNEST_WITH_ORDINALITY);
        out.name(numbered ? SyntaxNames.UNNEST : name)
                .text("(")
                .list(arguments, out::expression)
                .text(numbered ? ") WITH ORDINALITY" : ")");
    }

    void alias(@Nullable String name, List<String> columns) {
        if (name != null) {
            out.text(" AS ").name(name).clause("(", columns, out::name, ")");
        }
    }
}
