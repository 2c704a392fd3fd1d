/** Turns subqueries into subplans and joins, so that none runs once for each outer row. */
package dev.sinter.engine.optimize.subquery;
