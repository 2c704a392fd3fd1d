package dev.sinter.internal.sql;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;

/** One printing of a tree as SQL, which joins the printers of the parts of the grammar. */
public final class SqlPrinter extends SqlWriter {
    private final CallPrinter calls = new CallPrinter(this);
    private final ExpressionPrinter expressions = new ExpressionPrinter(this, calls);
    private final QueryPrinter queries = new QueryPrinter(this, expressions, calls);

    private SqlPrinter() {}

    public static String print(ExpressionNode expression) {
        SqlPrinter out = new SqlPrinter();
        out.named(expression);
        return out.finish();
    }

    public static String print(PlanNode plan) {
        SqlPrinter out = new SqlPrinter();
        out.query(plan);
        return out.finish();
    }

    @Override
    SqlWriter operand(ExpressionNode node, int leastBinding) {
        return expressions.operand(node, leastBinding);
    }

    @Override
    void query(PlanNode plan) {
        queries.query(plan);
    }

    @Override
    String textOf(ExpressionNode node) {
        return print(node);
    }
}
