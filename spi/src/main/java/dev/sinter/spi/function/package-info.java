/** The contract by which a library adds scalar and aggregate functions to SQL. */
package dev.sinter.spi.function;
