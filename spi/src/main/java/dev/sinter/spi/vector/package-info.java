/** Batches of nested column vectors, which a format fills and generated code reads in place. */
package dev.sinter.spi.vector;
