/** Aggregate functions, and the state that each keeps for a group. */
package dev.sinter.engine.function.aggregate;
