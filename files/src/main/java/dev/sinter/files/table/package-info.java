/** Tables as they lie in storage: folders, globs and partitions, and the scans of their files. */
package dev.sinter.files.table;
