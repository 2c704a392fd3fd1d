package dev.sinter.internal.syntax;

/** A key of {@code ORDER BY}, with the defaults filled in: ascending, and nulls first when ascending. */
public record SortKey(ExpressionNode value, boolean ascending, boolean nullsFirst) {}
