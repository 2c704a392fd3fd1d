/** Comparisons, three-valued logic, and the functions that choose among their arguments. */
package dev.sinter.engine.function.logic;
