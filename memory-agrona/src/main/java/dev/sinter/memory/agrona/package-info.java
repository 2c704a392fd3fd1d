/** Rows, arrays and maps in Spark's binary format, on Agrona buffers. */
package dev.sinter.memory.agrona;
