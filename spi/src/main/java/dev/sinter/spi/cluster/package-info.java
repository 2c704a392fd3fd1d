/** The contract for distributed engines: divide a row-wise query in one process, and run its parts in others. */
package dev.sinter.spi.cluster;
