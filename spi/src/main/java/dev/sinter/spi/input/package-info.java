/** How Sinter reads a caller's own objects, and how a provider teaches it another kind. */
package dev.sinter.spi.input;
