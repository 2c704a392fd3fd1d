package dev.sinter;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.SortKey;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode.Bound;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode.BoundKind;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode.Frame;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode.Specification;
import dev.sinter.internal.syntax.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows that a window function sees, for {@link Expression#over}. It is immutable.
 *
 * <pre>{@code
 * sum(col("total")).over(Window.partitionBy(col("customer")).orderBy(col("placed")).rowsBetween(-2, CURRENT_ROW))
 * }</pre>
 */
public final class Window {
    /** The bound at the first row of the partition. */
    public static final long UNBOUNDED_PRECEDING = Long.MIN_VALUE;
    /** The bound at the current row. */
    public static final long CURRENT_ROW = 0;
    /** The bound at the last row of the partition. */
    public static final long UNBOUNDED_FOLLOWING = Long.MAX_VALUE;

    private final Specification node;

    private Window(List<ExpressionNode> partitionBy, List<SortKey> orderBy, @Nullable Frame frame) {
        this.node = new Specification(partitionBy, orderBy, frame, Node.NOWHERE);
    }

    Specification node() {
        return node;
    }

    /** Returns the window of all rows: {@code OVER ()}. */
    public static Window all() {
        return partitionBy();
    }

    /** {@code PARTITION BY keys}. */
    public static Window partitionBy(Expression... keys) {
        return new Window(Operands.nodes(keys), List.of(), null);
    }

    /** {@code ORDER BY keys}, in place of any order that this has. */
    public Window orderBy(SortOrder... keys) {
        return new Window(node.partitionBy(), Operands.sortKeys(List.of(keys)), node.frame());
    }

    /** {@code ROWS BETWEEN}. Each bound is a constant of this class or a count of rows, negative for {@code PRECEDING}. */
    public Window rowsBetween(long start, long end) {
        return framed(true, bound(start), bound(end));
    }

    /** {@code RANGE BETWEEN}. Each bound is a constant of this class or a distance, negative for {@code PRECEDING}. */
    public Window rangeBetween(long start, long end) {
        return framed(false, bound(start), bound(end));
    }

    /**
     * {@code RANGE BETWEEN}, for distances that are not integers. Each bound is a constant of this class, or a constant
     * to add to the current key in the direction of the order, as in {@code rangeBetween(Duration.ofDays(-7),
     * CURRENT_ROW)}.
     */
    public Window rangeBetween(Object start, Object end) {
        return framed(false, bound(start), bound(end));
    }

    private Window framed(boolean rows, Bound start, Bound end) {
        return new Window(node.partitionBy(), node.orderBy(), new Frame(rows, start, end));
    }

    private static Bound bound(Object offset) {
        return offset instanceof Long || offset instanceof Integer
                ? bound(((Number) offset).longValue())
                : new Bound(BoundKind.FOLLOWING, Operands.node(offset));
    }

    private static Bound bound(long offset) {
        if (offset == UNBOUNDED_PRECEDING || offset == UNBOUNDED_FOLLOWING) {
            return new Bound(offset < 0 ? BoundKind.UNBOUNDED_PRECEDING : BoundKind.UNBOUNDED_FOLLOWING, null);
        }
        return offset == CURRENT_ROW
                ? new Bound(BoundKind.CURRENT_ROW, null)
                : new Bound(offset < 0 ? BoundKind.PRECEDING : BoundKind.FOLLOWING, Operands.integer(Math.abs(offset)));
    }
}
