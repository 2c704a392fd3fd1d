package dev.sinter;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.SortKey;

/** A sort key that says its direction. */
final class DirectedOrder implements SortOrder {
    private final SortKey key;

    DirectedOrder(ExpressionNode value, boolean ascending, boolean nullsFirst) {
        this.key = new SortKey(value, ascending, nullsFirst);
    }

    SortKey key() {
        return key;
    }
}
