/** Sorts rows by keys whose bytes are in the order of the values that they stand for. */
package dev.sinter.engine.execute.sort;
