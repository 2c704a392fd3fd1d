/** Collated strings: which collation a call takes, and what each function does under it. */
package dev.sinter.engine.function.collation;
