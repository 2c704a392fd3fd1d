/** What callers bring to a statement from Java: their own functions, and the values of parameters. */
package dev.sinter.engine.function.user;
