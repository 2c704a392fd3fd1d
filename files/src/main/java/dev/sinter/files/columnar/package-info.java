/** What the readers of columnar formats share: projection, late materialization and the widening of vectors. */
package dev.sinter.files.columnar;
