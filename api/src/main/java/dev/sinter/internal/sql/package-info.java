/** Prints the syntax tree as SQL that parses back. */
package dev.sinter.internal.sql;
