/** The structure of one ORC file: its tail, its types, its stripes and their compressed streams. */
package dev.sinter.format.orc.file;
