/** The contract for the collations of languages. */
package dev.sinter.spi.collation;
