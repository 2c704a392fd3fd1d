/** Plans a file's ranges of rows, and reads them. */
package dev.sinter.format.orc.scan;
