/**
 * Sorts rows by keys whose bytes are in the order of the values that they stand for. Rows that do not fit in memory are
 * spilled as sorted runs, which are then merged.
 */
package dev.sinter.engine.execute.sort;
