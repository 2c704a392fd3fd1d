/** Applies a compiled statement to one row at a time, on the caller's thread. */
package dev.sinter.engine.evaluate;
