package dev.sinter.engine.execute.join;

import dev.sinter.engine.execute.Agenda;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.Sink;
import dev.sinter.engine.runtime.BuildValues;
import dev.sinter.engine.runtime.Environment;
import java.util.List;

/**
 * The probe side's rows with their partners, as {@link JoinCursor}s, and then any rows of the build side that are left.
 *
 * @param keepsProbe whether a probe row without a partner may give a row
 * @param runtimeFilters where a run keeps the values that the build side's code collects
 */
public record HashJoin(
        Side probe,
        Side build,
        boolean keepsProbe,
        Leftover leftover,
        List<Environment.Key<BuildValues>> runtimeFilters,
        Meter.Key operator)
        implements RowSource {
    /** An input, whose rows have the key as their first field. */
    public record Side(RowSource rows, KeyField key) {}

    /** Which rows of the build side come after the probing. */
    public enum Leftover {
        NONE,
        MATCHED,
        UNMATCHED
    }

    @Override
    public void produce(Agenda agenda, Sink sink) {
        Run run = agenda.run();
        runtimeFilters.forEach(key -> run.put(key, new BuildValues(run.pool().threadShare())));
        new JoinPasses(this, agenda, sink).start();
    }
}
