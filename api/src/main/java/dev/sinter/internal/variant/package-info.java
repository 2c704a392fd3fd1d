/** Reads the binary encoding of variants. */
package dev.sinter.internal.variant;
