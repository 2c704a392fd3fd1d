/** Resolved, typed expressions: five kinds of immutable node, with every function and operator a {@code Call}. */
package dev.sinter.engine.term;
