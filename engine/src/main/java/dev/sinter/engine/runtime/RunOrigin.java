package dev.sinter.engine.runtime;

import java.io.Serializable;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.SplittableRandom;
import java.util.function.LongSupplier;

/** All that a part of a run depends on besides its input. Fixing it makes the part give the same rows again. */
public record RunOrigin(int partition, Instant start, long seed) implements Serializable {
    public long startMicros() {
        return ChronoUnit.MICROS.between(Instant.EPOCH, start);
    }

    public LongSupplier newSeeds() {
        return new SplittableRandom(seed + partition)::nextLong;
    }
}
