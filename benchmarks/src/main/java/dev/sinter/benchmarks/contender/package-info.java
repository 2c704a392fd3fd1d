/** Sinter, Spark and DuckDB behind one interface, each in a JVM of its own. */
package dev.sinter.benchmarks.contender;
