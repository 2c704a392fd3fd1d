package dev.sinter.engine.session;

import dev.sinter.engine.runtime.RunOrigin;
import dev.sinter.engine.settings.Variables;
import dev.sinter.engine.term.Column;
import dev.sinter.spi.cluster.QuerySplit;
import dev.sinter.spi.cluster.SplittableQuery;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.Table;
import dev.sinter.types.StructType;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;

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
        Table table = session.engine()
                .tables()
                .defaultFormat()
                .open(storage, location, session.settings().asMap());
        QueryRecipe recipe = Failures.placed("", () -> QueryRecipe.of(location, table, session.settings()));
        return new FileQuery(recipe.sessionOf(session), table, recipe);
    }

    @Override
    public StructType schema() {
        return Column.structOf(columns);
    }

    @Override
    public Map<String, Integer> charLengths() {
        return columns.stream()
                .filter(column -> column.charLength() > 0)
                .collect(Collectors.toUnmodifiableMap(Column::name, Column::charLength, (first, later) -> first));
    }

    @Override
    public SplittableQuery transform(String statement) {
        String substituted = Failures.placed(statement, () -> Variables.substitute(statement, session.settings()));
        return new FileQuery(session, table, recipe.then(substituted));
    }

    @Override
    public String explain() {
        return recipe.compile(session).explanation();
    }

    @Override
    public List<QuerySplit> splits(int parallelism) {
        session.engine().runs().checkOpen();
        ScanRequest request = recipe.compile(session).code().request();
        ScanRequest divided =
                new ScanRequest(request.schema(), request.need(), request.filter(), Math.max(1, parallelism));
        Instant start = Instant.now();
        long seed = ThreadLocalRandom.current().nextLong();
        List<QuerySplit> splits = new ArrayList<>();
        for (Split split : Failures.placed("", () -> table.splits(divided, bytes -> {}))) {
            byte[] bytes = split.toBytes().orElseThrow();
            splits.add(
                    new PortableSplit(recipe, bytes, split.storedBytes(), new RunOrigin(splits.size(), start, seed)));
        }
        return List.copyOf(splits);
    }
}
