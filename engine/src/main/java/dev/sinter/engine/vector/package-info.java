/**
 * Computes the columns of a very wide projection for up to 256 rows at a time, one operation after another.
 *
 * <p>All that it works on lies in one array of words. A <em>selection</em> has a bit for each row, in one word for each
 * <em>block</em> of 64. A <em>register</em> is a selection of the rows that are null, and then a word for each row, or for
 * booleans a selection of the rows that are true.
 *
 * <p>An instruction reads and writes only the rows of its selection. So a term is evaluated only where SQL order reaches
 * it, and all branches of a condition write to the same register.
 */
package dev.sinter.engine.vector;
