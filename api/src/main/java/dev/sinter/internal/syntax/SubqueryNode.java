package dev.sinter.internal.syntax;

import java.util.List;

/** An expression that holds a query. */
public sealed interface SubqueryNode extends ExpressionNode {
    PlanNode query();

    /** {@code (SELECT ...)} as a value. */
    record ScalarSubquery(PlanNode query, int position) implements SubqueryNode {}

    /** {@code value IN (SELECT ...)}, or {@code (a, b) IN (SELECT ...)} with several values. */
    record InSubquery(List<ExpressionNode> values, PlanNode query, int position) implements SubqueryNode {}

    /** {@code EXISTS (SELECT ...)}. */
    record Exists(PlanNode query, int position) implements SubqueryNode {}
}
