/** Prints results in the formats of {@code --format}. */
package dev.sinter.cli.format;
