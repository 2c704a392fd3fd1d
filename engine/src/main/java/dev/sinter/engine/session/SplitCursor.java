package dev.sinter.engine.session;

import dev.sinter.RunStatistics;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.PageStream;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.scan.RowWisePipeline;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.runtime.RunKeys;
import dev.sinter.spi.cluster.RowCursor;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.Table;
import java.lang.ref.Reference;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The run of one split, whose rows the caller pulls. All the work is done on the caller's thread, as it asks. */
final class SplitCursor implements RowCursor {
    private static final Page NO_ROWS = Page.of(List.of());

    private final Runs runs;
    private final String text;
    private final Run run;
    private final PageStream pages;
    private final Tally tally;
    private Page page = NO_ROWS;
    private int row;
    private boolean ended;

    SplitCursor(Session session, PortableSplit split, Storage storage) {
        this.runs = session.engine().runs();
        runs.checkOpen();
        QueryRecipe recipe = split.recipe();
        RowWisePipeline pipeline = recipe.compile(recipe.sessionOf(session)).code();
        Table table = recipe.open(session, storage);
        this.text = recipe.text();
        this.run = runs.start(Map.of(), Parameters.NONE);
        run.put(RunKeys.START, split.origin()::startMicros);
        run.put(RunKeys.SEEDS, split.origin().newSeeds());
        try {
            Split input = table.restore(pipeline.requests().apply(run), split.bytes());
            this.pages = new PageStream(run, pipeline.over(input, split.origin().partition()), 1);
        } catch (RuntimeException | Error failure) {
            runs.end(run);
            throw failure;
        }
        this.tally = Tally.of(run);
        runs.endWhenDropped(run, this);
    }

    @Override
    public boolean next() {
        return ++row < page.size() || turnPage();
    }

    private boolean turnPage() {
        page = NO_ROWS;
        row = 0;
        if (ended) {
            return false;
        }
        try {
            Failures.placed(text, () -> {
                run.attend(() -> page = Objects.requireNonNullElse(pages.next(), NO_ROWS));
                return page;
            });
        } catch (RuntimeException | Error failure) {
            close();
            throw failure;
        } finally {
            // The run ends if this is collected.
            Reference.reachabilityFence(this);
        }
        tally.count(page);
        ended = page.size() == 0;
        if (ended) {
            close();
        }
        return !ended;
    }

    @Override
    public byte[] bytes() {
        return page.bytes();
    }

    @Override
    public int offset() {
        return page.start(row);
    }

    @Override
    public int length() {
        return page.length(row);
    }

    @Override
    public RunStatistics statistics() {
        return tally;
    }

    @Override
    public void close() {
        page = NO_ROWS;
        runs.end(run);
    }
}
