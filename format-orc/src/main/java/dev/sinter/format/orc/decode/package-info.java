/** Decoders that turn the bytes of a stream into arrays of values, a run at a time. */
package dev.sinter.format.orc.decode;
