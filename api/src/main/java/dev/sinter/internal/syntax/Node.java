package dev.sinter.internal.syntax;

/**
 * A part of the syntax tree: an expression, a window or a plan. Trees may be far deeper than a stack, so never call
 * {@code equals}, {@code hashCode} or {@code toString} on a node.
 */
public interface Node {
    /** The position of a node that the fluent API built. */
    int NOWHERE = -1;

    /** Returns the index in the SQL text at which an error in this node is shown, or {@link #NOWHERE}. */
    int position();
}
