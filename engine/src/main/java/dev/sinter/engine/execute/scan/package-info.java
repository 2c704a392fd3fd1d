/** Reads tables, and selects rows by some columns before the others are decoded. */
package dev.sinter.engine.execute.scan;
