/** What is known of the terminal, and how text and progress look on it. */
package dev.sinter.cli.terminal;
