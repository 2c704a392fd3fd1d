/** The pages of a column chunk: finding, checking and expanding them, and holding them while a batch needs them. */
package dev.sinter.format.parquet.page;
