/** Spark's functions on Apache DataSketches. Their bytes are Spark's, so either can read what the other wrote. */
package dev.sinter.functions.sketches;
