package dev.sinter.engine.execute;

import dev.sinter.spi.format.ScanRequest;

/**
 * The one loop of a row-wise query, which can run over any split of its scan.
 *
 * @param deterministic whether running it over a batch again gives the same rows, and changes nothing else
 */
public record RowWisePipeline(String table, ScanRequest request, GeneratedClass generated, boolean deterministic) {}
