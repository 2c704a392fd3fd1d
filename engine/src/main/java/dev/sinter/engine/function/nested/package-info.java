/** The constructors and accessors of arrays, maps and structs, and the generators that turn them into rows. */
package dev.sinter.engine.function.nested;
