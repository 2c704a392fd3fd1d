package dev.sinter.engine.session;

import dev.sinter.CacheStatistics;
import dev.sinter.Evaluator;
import dev.sinter.Expression;
import dev.sinter.Plan;
import dev.sinter.Query;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.Transform;
import dev.sinter.engine.evaluate.CompiledTransform;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.memory.MemoryTable;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.RunOrigin;
import dev.sinter.engine.settings.Settings;
import dev.sinter.internal.syntax.StatementNode;
import dev.sinter.spi.cluster.ClusterNode;
import dev.sinter.spi.cluster.QuerySplit;
import dev.sinter.spi.cluster.RowCursor;
import dev.sinter.spi.cluster.SplittableQuery;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.format.TableRegistry;
import dev.sinter.spi.format.TableSource;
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
    public void register(String name, Path path, Map<String, String> options) {
        registerByEnding(name, TableSource.of(path).withOptions(options));
    }

    @Override
    public void register(String name, Storage storage, String location) {
        registerByEnding(name, new TableSource(storage, location));
    }

    private void registerByEnding(String name, TableSource source) {
        engine.runs().checkOpen();
        Library.blamedFor(() -> engine.tables().register(name, source, settings));
    }

    @Override
    public void register(String name, String format, TableSource source) {
        engine.runs().checkOpen();
        Tables tables = engine.tables();
        Library.blamedFor(() ->
                tables.register(name, tables.formats().named(format), source, settings, true, new Cancellation()));
    }

    @Override
    public void register(String name, Table table) {
        engine.runs().checkOpen();
        engine.tables().register(name, table);
    }

    @Override
    public void register(String name, StructType schema, Iterable<?> rows) {
        engine.runs().checkOpen();
        engine.tables().register(name, new MemoryTable(schema, rows, engine.memory()));
    }

    @Override
    public Query sql(String text) {
        return new BoundQuery(new HeldStatement(this, Statement.ofSql(text, settings)));
    }

    @Override
    public Query compile(Plan plan) {
        return new BoundQuery(new HeldStatement(this, Statement.ofPlan(plan)));
    }

    /** Compiles a statement, or finds it in the cache, for the tables that are registered now. */
    Binding bind(Statement statement) {
        StatementCatalog catalog = catalog(null);
        StatementCache.Key<RowSource> key = key(RowSource.class, statement, null);
        Compiled<RowSource> cached = Failures.placed(
                statement.sql(),
                () -> engine.cache().find(key, parameters.row(), query -> catalog.stillHas(query.tables())));
        if (cached != null) {
            return new Binding(Query.Kind.QUERY, this, cached, catalog.opened());
        }
        return statement.parseAnd(node -> {
            if (!(node instanceof StatementNode.Query query)) {
                return new Commands(this, catalog).compile(node);
            }
            Compiled<RowSource> compiled = new QueryCompiler(this, catalog).compile(query.plan());
            engine.cache().add(key, parameters.row(), compiled);
            return new Binding(Query.Kind.QUERY, this, compiled, catalog.opened());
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

    @Override
    public Transform expression(StructType input, Expression expression) {
        return transform(input, Statement.ofExpression(expression));
    }

    @Override
    public Transform predicate(StructType input, Expression condition) {
        return transform(input, Statement.ofPredicate(condition));
    }

    private Transform transform(StructType input, Statement statement) {
        QueryCompiler compiler = new QueryCompiler(this, catalog(input));
        StatementCache.Key<CompiledTransform> key = key(CompiledTransform.class, statement, input);
        Compiled<CompiledTransform> compiled = engine.cache().find(key, parameters.row(), any -> true);
        if (compiled == null) {
            compiled = statement.parseAnd(node -> compiler.compileTransform(Statement.queryOf(node)));
            engine.cache().add(key, parameters.row(), compiled);
        }
        return new BoundTransform(
                compiled,
                statement.isExpression(),
                statement.sql(),
                parameters.row(),
                engine.memory(),
                () -> statement.parseAnd(node -> compiler.explainRowWise(Statement.queryOf(node))));
    }

    @Override
    public StructType validate(String text) {
        return validate(Statement.ofSql(text, settings));
    }

    @Override
    public StructType validate(Plan plan) {
        return validate(Statement.ofPlan(plan));
    }

    private StructType validate(Statement statement) {
        QueryCompiler compiler = new QueryCompiler(this, catalog(null));
        return statement.parseAnd(node -> QueryCompiler.resultSchema(compiler.analyze(Statement.queryOf(node))));
    }

    @Override
    public StructType validate(StructType input, String text) {
        return validate(input, Statement.ofSql(text, settings));
    }

    @Override
    public StructType validate(StructType input, Plan plan) {
        return validate(input, Statement.ofPlan(plan));
    }

    private StructType validate(StructType input, Statement statement) {
        QueryCompiler compiler = new QueryCompiler(this, catalog(input));
        return statement.parseAnd(node -> QueryCompiler.resultSchema(compiler.analyzeRowWise(Statement.queryOf(node))));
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

    StatementCatalog catalog(@Nullable StructType input) {
        engine.runs().checkOpen();
        return new StatementCatalog(this, input);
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
