/** The functions that are computed over a window of rows. */
package dev.sinter.engine.function.window;
