package dev.sinter.internal;

import dev.sinter.Expression;
import dev.sinter.Plan;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * Gives the engine the syntax tree inside a {@link Plan} or an {@link Expression}. It reads their hidden fields, since
 * any method that it could call from this package, users could call too.
 */
public final class Nodes {
    private static final VarHandle OF_PLAN = field(Plan.class, PlanNode.class);
    private static final VarHandle OF_EXPRESSION = field(Expression.class, ExpressionNode.class);

    private Nodes() {}

    /** Returns a plan's tree, which may be of any depth: see {@link dev.sinter.internal.syntax.TreeDepth}. */
    public static PlanNode of(Plan plan) {
        return (PlanNode) OF_PLAN.get(plan);
    }

    /** Returns an expression's tree, which may be of any depth: see {@link dev.sinter.internal.syntax.TreeDepth}. */
    public static ExpressionNode of(Expression expression) {
        return (ExpressionNode) OF_EXPRESSION.get(expression);
    }

    private static VarHandle field(Class<?> owner, Class<?> type) {
        try {
            return MethodHandles.privateLookupIn(owner, MethodHandles.lookup()).findVarHandle(owner, "node", type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(owner + " has no field for its node", e);
        }
    }
}
