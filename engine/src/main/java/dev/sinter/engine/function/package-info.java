/**
 * How functions are declared, and bound to their arguments. The functions themselves are in the packages below
 * this one; {@link dev.sinter.engine.function.SqlFunction} says how to add one.
 */
package dev.sinter.engine.function;
