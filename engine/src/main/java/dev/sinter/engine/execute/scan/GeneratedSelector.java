package dev.sinter.engine.execute.scan;

import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.Kernel;
import dev.sinter.spi.vector.StructVector;

/** A selector whose loop is generated. */
public final class GeneratedSelector implements Selector {
    /** The generated loop. */
    public interface Loop extends Kernel {
        /** Moves the positions that pass, of those between two indexes, to {@code kept} and on. Returns their end. */
        int select(StructVector columns, int[] positions, int from, int to, int kept);
    }

    private final GeneratedClass generated;
    private final Loop loop;

    public GeneratedSelector(GeneratedClass generated, Environment environment) {
        this.generated = generated;
        this.loop = (Loop) generated.instantiate(environment);
    }

    @Override
    public int select(StructVector columns, int[] positions, int count) {
        int kept = 0;
        for (int from = 0, to; from < count; from = to) {
            to = from + Math.min(count - from, generated.turnsForNextCall());
            kept = loop.select(columns, positions, from, to, kept);
        }
        return kept;
    }
}
