/** Writes rows through ORC core's writer. */
package dev.sinter.format.orc.write;
