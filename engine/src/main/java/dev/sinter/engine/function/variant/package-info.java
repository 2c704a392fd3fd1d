/** Builds variants, takes them apart, and converts between them and the other types. */
package dev.sinter.engine.function.variant;
