package dev.sinter.engine.session;

import dev.sinter.OperatorStatistics;
import dev.sinter.Output;
import dev.sinter.Query;
import dev.sinter.Result;
import dev.sinter.Row;
import dev.sinter.RunStatistics;
import dev.sinter.engine.execute.Agenda;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.Progress;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.session.cache.Compiled;
import dev.sinter.engine.session.run.DeepStack;
import dev.sinter.engine.session.run.Profile;
import dev.sinter.engine.session.run.RunCounters;
import dev.sinter.engine.session.run.Runs;
import dev.sinter.engine.write.WriteTarget;
import dev.sinter.spi.memory.ReusableRow;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;

/** A compiled query and the tables that it reads. */
final class BoundQuery implements Query {

    private final HeldStatement statement;
    private final DoubleConsumer listener;

    BoundQuery(HeldStatement statement) {
        this(statement, share -> {});
    }

    private BoundQuery(HeldStatement statement, DoubleConsumer listener) {
        this.statement = statement;
        this.listener = listener;
    }

    @Override
    public Kind kind() {
        return statement.latest().kind();
    }

    @Override
    public StructType schema() {
        return statement.latest().compiled().schema();
    }

    @Override
    public List<String> warnings() {
        return statement.latest().warnings();
    }

    @Override
    public String explain() {
        return statement.explain();
    }

    @Override
    public OperatorStatistics profile() {
        return statement.profiled((query, binding) -> {
            Run run = start(binding);
            try {
                Profile[] profile = new Profile[1];
                attend(run, binding.compiled(), () -> profile[0] = query.measure(run));
                return profile[0];
            } finally {
                runs().end(run);
            }
        });
    }

    @Override
    public Session successor() {
        return statement.latest().successor();
    }

    @Override
    public Result execute() {
        Binding binding = statement.current();
        Result result = new StreamingResult(this, binding);
        if (binding.kind() != Kind.QUERY && binding.compiled().schema().size() == 0) {
            // Nobody would think of reading the rows of a statement that has none.
            result.forEach(row -> {});
        }
        return result;
    }

    @Override
    public RunStatistics forEachReusedRow(Consumer<? super Row> consumer) {
        Binding binding = statement.current();
        Run run = start(binding);
        RunCounters counters = RunCounters.of(run);
        try {
            attend(
                    run,
                    binding.compiled(),
                    () -> Agenda.forEachPage(run, binding.compiled().code(), () -> {
                        ReusableRow row = run.memory().newReusableRow(schema());
                        return page -> {
                            counters.count(page);
                            handOver(page, row, consumer);
                        };
                    }));
            return counters;
        } finally {
            runs().end(run);
        }
    }

    @Override
    public RunStatistics write(Output output) {
        Binding binding = statement.current();
        Compiled<RowSource> compiled = binding.compiled();
        WriteTarget target = Failures.placed(
                statement.sql(),
                () -> Writing.targetOf(
                        output, successor().engine().catalog().formats(), output.isFolder() && statement.sorts()));
        Run run = start(binding);
        RunCounters counters = RunCounters.of(run);
        try {
            attend(
                    run,
                    compiled,
                    () -> new Writing(successor(), target, compiled.schema()).write(run, compiled.code(), page -> {
                        counters.count(page);
                        counters.countWritten(page);
                    }));
            return counters;
        } finally {
            runs().end(run);
        }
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
        } catch (Throwable thrown) {
            throw new Failures.OfCaller(thrown);
        }
    }

    @Override
    public Query withProgress(DoubleConsumer told) {
        return new BoundQuery(statement, share -> {
            try {
                told.accept(share);
            } catch (Throwable thrown) {
                throw new Failures.OfCaller(thrown);
            }
        });
    }

    Run start(Binding binding) {
        Run run = runs().start(binding.tables(), binding.parameters());
        run.put(Progress.KEY, new Progress(listener));
        return run;
    }

    Runs runs() {
        return successor().engine().runs();
    }

    /** Does a step of a run for the calling thread. */
    void attend(Run run, Compiled<RowSource> compiled, Runnable step) {
        Failures.placed(
                statement.sql(),
                () -> DeepStack.call(DeepStack.isNeededFor(compiled.schema()), () -> {
                    run.attend(step);
                    return run;
                }));
    }
}
