/** What generated code calls to read numbers from text, and to compute with the unscaled values of decimals. */
package dev.sinter.engine.function.decimal;
