package dev.sinter.spi.cluster;

import java.io.Serializable;

/**
 * A part of one run of a {@link SplittableQuery}, with all that {@link ClusterNode#open} needs to know of the query. It
 * is an immutable value that can be sent to any process with the same version of Sinter, and it gives the same rows
 * however often it is run. Equal splits give the same rows. Only Sinter implements this interface.
 */
public interface QuerySplit extends Serializable {
    /** Returns roughly how many bytes of storage the split's input takes, in all its columns. */
    long storedBytes();
}
