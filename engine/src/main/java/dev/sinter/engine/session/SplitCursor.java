package dev.sinter.engine.session;

import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.scan.RowWisePipeline;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.runtime.RunKeys;
import dev.sinter.engine.session.run.PageCursor;
import dev.sinter.engine.session.run.Runs;
import dev.sinter.spi.cluster.RowCursor;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.Table;
import java.util.Map;

/** The run of one split. */
final class SplitCursor extends PageCursor {
    private final Runs runs;
    private final String text;

    private SplitCursor(Runs runs, String text, Run run, RowSource rows) {
        super(run, rows);
        this.runs = runs;
        this.text = text;
    }

    static RowCursor open(Session session, PortableSplit split, Storage storage) {
        Runs runs = session.engine().runs();
        runs.checkOpen();
        QueryRecipe recipe = split.recipe();
        RowWisePipeline pipeline = recipe.compile(recipe.sessionOf(session)).code();
        Table table = recipe.open(session, storage);
        Run run = runs.start(Map.of(), Parameters.NONE);
        run.put(RunKeys.START, split.origin()::startMicros);
        run.put(RunKeys.SEEDS, split.origin().newSeeds());
        try {
            Split input = table.restore(pipeline.requests().apply(run), split.bytes());
            RowCursor cursor = new SplitCursor(
                    runs,
                    recipe.text(),
                    run,
                    pipeline.over(input, split.origin().partition()));
            runs.endWhenDropped(run, cursor);
            return cursor;
        } catch (RuntimeException | Error failure) {
            runs.end(run);
            throw failure;
        }
    }

    @Override
    protected RuntimeException explain(Throwable failure) {
        return Failures.explain(failure, text);
    }

    @Override
    protected void end(Run ending) {
        runs.end(ending);
    }
}
