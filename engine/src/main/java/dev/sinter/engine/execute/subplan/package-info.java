/** Computes the subqueries and common tables that a plan depends on, and the levels of a recursion. */
package dev.sinter.engine.execute.subplan;
