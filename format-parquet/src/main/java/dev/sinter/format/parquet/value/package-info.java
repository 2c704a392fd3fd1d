/** The values of a leaf, from its pages and its dictionary into the arrays of a vector. Nulls are not known here. */
package dev.sinter.format.parquet.value;
