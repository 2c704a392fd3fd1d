/** The functions that describe the session or the source of a row, and take no argument. */
package dev.sinter.engine.function.context;
