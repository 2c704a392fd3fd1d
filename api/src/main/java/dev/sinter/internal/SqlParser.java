package dev.sinter.internal;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;

/** The service through which the API reaches the engine's parser. */
public interface SqlParser {
    ExpressionNode parseExpression(String sql);

    PlanNode parseQuery(String sql);
}
