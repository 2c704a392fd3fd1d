/** Chooses, by cost, the order of joins, their build sides, and the filters that they make at run time. */
package dev.sinter.engine.optimize.join;
