/** What generated code calls to compute with the unscaled values of decimals. */
package dev.sinter.engine.function.decimal;
