/** The CSV functions. univocity, which Spark uses too, decides what any record with quotes means. */
package dev.sinter.engine.function.csv;
