package dev.sinter.engine.session;

import dev.sinter.CacheStatistics;
import dev.sinter.Evaluator;
import dev.sinter.Plan;
import dev.sinter.Query;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.Transform;
import dev.sinter.engine.evaluate.CompiledTransform;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.memory.MemoryTable;
import dev.sinter.engine.runtime.RunOrigin;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.term.Column;
import dev.sinter.internal.syntax.StatementNode;
import dev.sinter.spi.cluster.ClusterNode;
import dev.sinter.spi.cluster.QuerySplit;
import dev.sinter.spi.cluster.RowCursor;
import dev.sinter.spi.cluster.SplittableQuery;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.TableRegistry;
import dev.sinter.types.StructType;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A {@code Sinter}: an engine under some settings, with some values for parameters. */
final class Session implements Sinter, TableRegistry, ClusterNode {
    private final Engine engine;
    private final Settings settings;
    private final Parameters parameters;

    Session(Engine engine, Settings settings, Parameters parameters) {
        this.engine = engine;
        this.settings = settings;
        this.parameters = parameters;
    }

    Engine engine() {
        return engine;
    }

    Settings settings() {
        return settings;
    }

    Parameters parameters() {
        return parameters;
    }

    @Override
    public void register(String name, Path path) {
        register(name, Storage.of(path.getFileSystem()), Storage.locationOf(path));
    }

    @Override
    public void register(String name, Storage storage, String location) {
        engine.runs().checkOpen();
        engine.tables().register(name, storage, location, settings);
    }

    @Override
    public void register(String name, StructType schema, Iterable<?> rows) {
        engine.runs().checkOpen();
        engine.tables().register(name, new MemoryTable(schema, rows, engine.memory()));
    }

    @Override
    public Query sql(String text) {
        return query(Statement.ofSql(text, settings));
    }

    @Override
    public Query compile(Plan plan) {
        return query(Statement.ofPlan(plan));
    }

    private Query query(Statement statement) {
        StatementCatalog catalog = catalog(null);
        StatementCache.Key<RowSource> key = key(RowSource.class, statement, null);
        Compiled<RowSource> cached = Failures.placed(
                statement.sql(),
                () -> engine.cache().find(key, parameters.row(), query -> catalog.stillHas(query.tables())));
        if (cached != null) {
            return new BoundQuery(this, statement.sql(), cached, catalog.opened());
        }
        return statement.parseAnd(node -> {
            if (!(node instanceof StatementNode.Query query)) {
                return new Commands(this, statement.sql(), catalog).compile(node);
            }
            Compiled<RowSource> compiled = new QueryCompiler(this, catalog).compile(query.plan());
            engine.cache().add(key, parameters.row(), compiled);
            return new BoundQuery(this, statement.sql(), compiled, catalog.opened());
        });
    }

    @Override
    public Transform transform(StructType input, String text) {
        return transform(input, Statement.ofSql(text, settings));
    }

    @Override
    public Transform transform(StructType input, Plan plan) {
        return transform(input, Statement.ofPlan(plan));
    }

    @Override
    public Transform expression(StructType input, String text) {
        return transform(input, Statement.ofExpression(text, settings));
    }

    @Override
    public Transform predicate(StructType input, String text) {
        return transform(input, Statement.ofPredicate(text, settings));
    }

    private Transform transform(StructType input, Statement statement) {
        QueryCompiler compiler = new QueryCompiler(this, catalog(input));
        StatementCache.Key<CompiledTransform> key = key(CompiledTransform.class, statement, input);
        Compiled<CompiledTransform> compiled = engine.cache().find(key, parameters.row(), any -> true);
        if (compiled == null) {
            compiled = statement.parseAnd(node -> compiler.compileTransform(Statement.queryOf(node)));
            engine.cache().add(key, parameters.row(), compiled);
        }
        return new BoundTransform(compiled, statement.sql(), parameters.row(), engine.memory());
    }

    @Override
    public StructType validate(String text) {
        QueryCompiler compiler = new QueryCompiler(this, catalog(null));
        return Statement.ofSql(text, settings)
                .parseAnd(node -> Column.structOf(
                        compiler.analyze(Statement.queryOf(node)).columns()));
    }

    @Override
    public StructType validate(StructType input, String text) {
        QueryCompiler compiler = new QueryCompiler(this, catalog(input));
        return Statement.ofSql(text, settings)
                .parseAnd(node -> Column.structOf(
                        compiler.analyzeRowWise(Statement.queryOf(node)).columns()));
    }

    @Override
    public SplittableQuery scan(Storage storage, String location) {
        engine.runs().checkOpen();
        return FileQuery.scan(this, storage, location);
    }

    @Override
    public RowCursor open(QuerySplit split, Storage storage) {
        return new SplitCursor(this, (PortableSplit) split, storage);
    }

    @Override
    public Evaluator newEvaluator(Transform transform, int partition, Instant start, long seed) {
        return ((BoundTransform) transform).newEvaluator(new RunOrigin(partition, start, seed));
    }

    private StatementCatalog catalog(@Nullable StructType input) {
        engine.runs().checkOpen();
        return new StatementCatalog(this, input, Map.of());
    }

    <T> StatementCache.Key<T> key(Class<T> kind, Statement statement, @Nullable StructType input) {
        return new StatementCache.Key<>(kind, statement.key(), settings.asMap(), input, parameters.type());
    }

    @Override
    public Row wrap(StructType schema, ByteBuffer bytes) {
        return engine.memory().wrap(schema, bytes);
    }

    @Override
    public Session with(String key, String value) {
        return new Session(engine, settings.with(key, value), parameters);
    }

    @Override
    public Sinter withParameters(Map<String, ?> values) {
        return new Session(engine, settings, Parameters.named(values, engine.memory()));
    }

    @Override
    public Sinter withParameters(List<?> values) {
        return new Session(engine, settings, Parameters.positional(values, engine.memory()));
    }

    @Override
    public String setting(String key) {
        return settings.get(key);
    }

    @Override
    public CacheStatistics cacheStatistics() {
        return engine.cache().statistics();
    }

    @Override
    public void close() {
        engine.runs().close();
        engine.cache().clear();
    }
}
