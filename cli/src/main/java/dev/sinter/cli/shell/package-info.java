/** The interactive shell. */
package dev.sinter.cli.shell;
