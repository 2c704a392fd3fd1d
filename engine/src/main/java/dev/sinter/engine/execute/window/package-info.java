/** Walks sorted rows by partition, and keeps the states of aggregates over moving frames. */
package dev.sinter.engine.execute.window;
