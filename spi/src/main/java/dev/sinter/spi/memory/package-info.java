/** The binary row format, which is Spark's {@code UnsafeRow}, and the contract for the memory that holds it. */
package dev.sinter.spi.memory;
