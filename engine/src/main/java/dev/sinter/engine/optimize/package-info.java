/** Rewrites a logical plan into one that gives the same rows for less work. {@code Optimizer} has the order. */
package dev.sinter.engine.optimize;
