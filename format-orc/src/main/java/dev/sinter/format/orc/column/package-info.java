/** Readers that fill one vector each from the streams of a stripe, and nest as the types do. */
package dev.sinter.format.orc.column;
