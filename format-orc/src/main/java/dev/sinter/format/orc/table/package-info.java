/** Tables as they lie in storage: folders, globs and partitions, and the schema that their files make together. */
package dev.sinter.format.orc.table;
