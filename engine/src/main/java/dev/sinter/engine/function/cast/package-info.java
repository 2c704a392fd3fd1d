/** Builds casts, and has those of primitives, strings and nested values. {@code coerce} says which exist. */
package dev.sinter.engine.function.cast;
