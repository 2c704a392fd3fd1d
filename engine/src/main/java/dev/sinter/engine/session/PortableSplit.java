package dev.sinter.engine.session;

import dev.sinter.engine.runtime.RunOrigin;
import dev.sinter.spi.cluster.QuerySplit;

/** A split that any process can run. The bytes are the format's own description of it. */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares two, and the array never leaves the engine.
record PortableSplit(QueryRecipe recipe, byte[] bytes, long storedBytes, RunOrigin origin) implements QuerySplit {}
