/** Reads CSV as Spark does, and writes it. */
package dev.sinter.format.text.csv;
