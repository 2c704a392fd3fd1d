package dev.sinter;

import dev.sinter.internal.syntax.ExpressionNode;

/** The tree inside an {@link Expression}, by which {@link Operands} tells one from a plain value. */
abstract class Operand {
    final ExpressionNode node;

    Operand(ExpressionNode node) {
        this.node = node;
    }
}
