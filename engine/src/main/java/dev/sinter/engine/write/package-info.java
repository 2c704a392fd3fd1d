/** Writes the pages of a result as batches, into the parts and partitions of a table. */
package dev.sinter.engine.write;
