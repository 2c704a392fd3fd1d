/** Jazzer targets. Whatever the input, only a {@code SinterException} that blames the input may come out. */
package dev.sinter.fuzz;
