package dev.sinter.engine.catalog;

import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.ExpressionNode;

/** A session variable. Its version is equal only to itself. */
public record Variable(ObjectName name, Term value, ExpressionNode byDefault, Object version) {}
