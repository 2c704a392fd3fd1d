/** Divides a scan into splits, and reads each in batches. */
package dev.sinter.format.orc.scan;
