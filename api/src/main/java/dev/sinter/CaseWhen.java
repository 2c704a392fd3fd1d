package dev.sinter;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.When;
import dev.sinter.internal.syntax.Node;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable {@code CASE} that is still open. Start with {@link Functions#when}. It may have any number of branches. */
public final class CaseWhen {
    private final @Nullable CaseWhen earlier;
    private final When branch;

    CaseWhen(@Nullable CaseWhen earlier, Expression condition, @Nullable Object result) {
        this.earlier = earlier;
        this.branch = new When(condition.node, Operands.node(result));
    }

    /** Adds {@code WHEN condition THEN result}. */
    public CaseWhen when(Expression condition, @Nullable Object result) {
        return new CaseWhen(this, condition, result);
    }

    /** Closes it with {@code ELSE result END}. */
    public Expression otherwise(@Nullable Object result) {
        return close(Operands.node(result));
    }

    /** Closes it with {@code END}, so that it is null when no condition holds. */
    public Expression end() {
        return close(null);
    }

    private Expression close(@Nullable ExpressionNode otherwise) {
        Deque<When> branches = new ArrayDeque<>();
        for (CaseWhen step = this; step != null; step = step.earlier) {
            branches.push(step.branch);
        }
        return new Expression(new ExpressionNode.Case(null, List.copyOf(branches), otherwise, Node.NOWHERE));
    }
}
