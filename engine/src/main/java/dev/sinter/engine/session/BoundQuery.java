package dev.sinter.engine.session;

import dev.sinter.Query;
import dev.sinter.Result;
import dev.sinter.Row;
import dev.sinter.RunStatistics;
import dev.sinter.Sinter;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.Progress;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.memory.ReusableRow;
import dev.sinter.types.StructType;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** A compiled query and the tables that it reads. */
final class BoundQuery implements Query {
    /** Each pipeline is opened from within the one that it feeds, and there is a class for each at least. */
    private static final int SHALLOW_CLASSES = 50;

    private final Session successor;
    private final String text;
    private final Compiled<RowSource> compiled;
    private final Map<String, Table> tables;
    private final DoubleConsumer listener;

    BoundQuery(Session successor, String text, Compiled<RowSource> compiled, Map<String, Table> tables) {
        this(successor, text, compiled, tables, share -> {});
    }

    private BoundQuery(
            Session successor,
            String text,
            Compiled<RowSource> compiled,
            Map<String, Table> tables,
            DoubleConsumer listener) {
        this.listener = listener;
        this.successor = successor;
        this.text = text;
        this.compiled = compiled;
        this.tables = tables;
    }

    @Override
    public StructType schema() {
        return compiled.schema();
    }

    @Override
    public String explain() {
        return compiled.explanation();
    }

    @Override
    public Sinter successor() {
        return successor;
    }

    @Override
    public Result execute() {
        return new StreamingResult(this, start(), compiled.code());
    }

    @Override
    public RunStatistics forEachReusedRow(Consumer<? super Row> consumer) {
        Run run = start();
        Tally tally = new Tally(run);
        try {
            attend(
                    run,
                    () -> compiled.code().forEachPage(run, () -> {
                        ReusableRow row = run.memory().newReusableRow(schema());
                        return page -> {
                            tally.count(page);
                            handOver(page, row, consumer);
                        };
                    }));
            return tally;
        } finally {
            runs().end(run);
        }
    }

    @Override
    public RunStatistics writeOrc(Path file) {
        return write(file, false);
    }

    @Override
    public RunStatistics overwriteOrc(Path file) {
        return write(file, true);
    }

    private RunStatistics write(Path file, boolean overwrite) {
        Format format = successor.engine().tables().format("orc");
        ResultFile target =
                new ResultFile(file, overwrite, format, successor.settings().asMap());
        return Failures.placed(text, () -> target.write(this));
    }

    private static void handOver(Page page, ReusableRow row, Consumer<? super Row> consumer) {
        int[] bounds = page.bounds();
        int end = page.first() + page.size();
        row.pointTo(page.bytes(), 0, 0);
        try {
            for (int i = page.first(); i < end; i++) {
                row.moveTo(bounds[i], bounds[i + 1] - bounds[i]);
                consumer.accept(row);
            }
        } catch (RuntimeException | Error thrown) {
            throw new Failures.OfCaller(thrown);
        }
    }

    @Override
    public Query withProgress(DoubleConsumer told) {
        return new BoundQuery(successor, text, compiled, tables, share -> {
            try {
                told.accept(share);
            } catch (RuntimeException | Error thrown) {
                throw new Failures.OfCaller(thrown);
            }
        });
    }

    private Run start() {
        Run run = runs().start(tables, successor.parameters());
        run.put(Progress.KEY, new Progress(listener));
        return run;
    }

    Runs runs() {
        return successor.engine().runs();
    }

    /** Does a step of a run for the calling thread. */
    void attend(Run run, Runnable step) {
        Failures.placed(
                text,
                () -> DeepStack.call(compiled.classes().size() > SHALLOW_CLASSES, () -> {
                    run.attend(step);
                    return run;
                }));
    }
}
