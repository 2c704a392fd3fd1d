package dev.sinter.files.table;

import dev.sinter.files.layout.Partition;
import dev.sinter.spi.format.Storage;

/** A file of a table, with the partition that it lies in. */
record TableFile(Storage.Entry entry, Partition partition) {}
