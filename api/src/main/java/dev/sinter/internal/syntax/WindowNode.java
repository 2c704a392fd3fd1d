package dev.sinter.internal.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What follows {@code OVER}, or a name in a {@code WINDOW} clause. */
public sealed interface WindowNode extends Node {
    /** A window that the {@code WINDOW} clause of the same {@code SELECT} defines. */
    record Reference(String name, int position) implements WindowNode {}

    /** {@code (PARTITION BY ... ORDER BY ... frame)}. */
    record Specification(
            List<ExpressionNode> partitionBy,
            List<SortKey> orderBy,
            @Nullable Frame frame,
            int position) implements WindowNode {}

    /** {@code ROWS BETWEEN start AND end} or, where {@code rows} is false, {@code RANGE BETWEEN}. */
    record Frame(boolean rows, Bound start, Bound end) {}

    /** An end of a frame. Only {@code PRECEDING} and {@code FOLLOWING} have an offset. */
    record Bound(BoundKind kind, @Nullable ExpressionNode offset) {}

    /** Where a {@link Bound} lies. */
    enum BoundKind {
        UNBOUNDED_PRECEDING,
        PRECEDING,
        CURRENT_ROW,
        FOLLOWING,
        UNBOUNDED_FOLLOWING
    }
}
