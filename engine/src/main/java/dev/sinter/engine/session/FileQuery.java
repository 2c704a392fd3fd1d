package dev.sinter.engine.session;

import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.scan.RowWisePipeline;
import dev.sinter.engine.fragment.FragmentPlan;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.runtime.RunKeys;
import dev.sinter.engine.runtime.RunOrigin;
import dev.sinter.engine.session.run.Runs;
import dev.sinter.engine.settings.VariableSubstitution;
import dev.sinter.engine.term.Column;
import dev.sinter.spi.cluster.QuerySplit;
import dev.sinter.spi.cluster.SplittableQuery;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.Table;
import dev.sinter.types.StructType;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A row-wise query over files, in the process that divides it. */
final class FileQuery implements SplittableQuery {
    private final Session session;
    private final Table table;
    private final QueryRecipe recipe;
    private final List<Column> columns;

    private FileQuery(Session session, Table table, QueryRecipe recipe) {
        this.session = session;
        this.table = table;
        this.recipe = recipe;
        this.columns = recipe.analyze(session).columns();
    }

    static FileQuery scan(Session session, Storage storage, String location) {
        Table table = session.open(storage, location);
        QueryRecipe recipe = Failures.placed("", () -> QueryRecipe.of(location, table, session.settings()));
        return new FileQuery(recipe.sessionOf(session), table, recipe);
    }

    @Override
    public StructType schema() {
        return Column.structOf(columns);
    }

    @Override
    public SplittableQuery transform(String statement) {
        String substituted =
                Failures.placed(statement, () -> VariableSubstitution.substitute(statement, session.settings()));
        return new FileQuery(session, table, recipe.then(substituted));
    }

    SplittableQuery transform(FragmentPlan plan) {
        return new FileQuery(session, table, recipe.then(plan));
    }

    @Override
    public boolean isDeterministic() {
        return recipe.compile(session).code().deterministic();
    }

    @Override
    public String explain() {
        return recipe.explain(session);
    }

    @Override
    public List<QuerySplit> splits(int parallelism, Instant start, long seed) {
        List<QuerySplit> splits = new ArrayList<>();
        for (Split split : divide(parallelism, new RunOrigin(0, start, seed))) {
            byte[] bytes = split.toBytes().orElseThrow();
            splits.add(
                    new PortableSplit(recipe, bytes, split.storedBytes(), new RunOrigin(splits.size(), start, seed)));
        }
        return List.copyOf(splits);
    }

    /** What a scan may skip can depend on the clock, so it is asked for in a run that starts when those of the splits do. */
    private List<Split> divide(int parallelism, RunOrigin origin) {
        RowWisePipeline pipeline = recipe.compile(session).code();
        Runs runs = session.engine().runs();
        Run run = runs.start(Map.of(), Parameters.NONE);
        try {
            run.put(RunKeys.START, origin::startMicros);
            return Failures.placed(
                    "", () -> table.splits(pipeline.requests().apply(run).withParallelism(parallelism), bytes -> {}));
        } finally {
            runs.end(run);
        }
    }
}
