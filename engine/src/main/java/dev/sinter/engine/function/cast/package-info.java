/** Which conversions exist, which happen unasked, and those of primitives, strings and nested values. */
package dev.sinter.engine.function.cast;
