/** Arithmetic, and the functions on numbers and their bits. */
package dev.sinter.engine.function.math;
