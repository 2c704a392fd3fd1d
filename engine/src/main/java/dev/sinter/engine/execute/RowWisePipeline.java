package dev.sinter.engine.execute;

import dev.sinter.spi.format.ScanRequest;
import java.util.function.Function;

/**
 * The one loop of a row-wise query, which can run over any split of its scan.
 *
 * @param requests gives what a run asks of the table
 * @param deterministic whether running it over a batch again gives the same rows, and changes nothing else
 */
public record RowWisePipeline(
        Meter.Key scan, Function<Run, ScanRequest> requests, GeneratedClass generated, boolean deterministic) {}
