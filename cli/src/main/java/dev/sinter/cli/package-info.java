/** The {@code sinter} command: its options, its shell and its output formats. */
package dev.sinter.cli;
