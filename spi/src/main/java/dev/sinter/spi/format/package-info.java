/** The contract for file formats: tables, the splits that threads share, and what of each column is needed. */
package dev.sinter.spi.format;
