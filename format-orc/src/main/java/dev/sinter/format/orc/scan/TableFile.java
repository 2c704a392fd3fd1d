package dev.sinter.format.orc.scan;

import dev.sinter.format.orc.schema.PartitionValues;
import dev.sinter.spi.format.Storage;

/** A file of a table, with the partition that it lies in. */
public record TableFile(Storage.Entry entry, PartitionValues partition) {}
