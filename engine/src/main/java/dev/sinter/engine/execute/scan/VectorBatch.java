package dev.sinter.engine.execute.scan;

import dev.sinter.engine.execute.Batch;
import dev.sinter.spi.vector.StructVector;

/** Rows as column vectors. If the scan has selectors, they are those at the first so many of some positions. */
@SuppressWarnings("ArrayRecordComponent") // A batch is a view; nothing compares two.
public record VectorBatch(int size, StructVector columns, int[] positions) implements Batch {}
