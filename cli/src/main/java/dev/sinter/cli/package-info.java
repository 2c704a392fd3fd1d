/** The {@code sinter} command, from its arguments to its exit status. */
package dev.sinter.cli;
