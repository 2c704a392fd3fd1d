package dev.sinter.engine.session;

import dev.sinter.CacheStatistics;
import dev.sinter.Evaluator;
import dev.sinter.Expression;
import dev.sinter.Plan;
import dev.sinter.Query;
import dev.sinter.Row;
import dev.sinter.Sinter;
import dev.sinter.Transform;
import dev.sinter.engine.catalog.Formats;
import dev.sinter.engine.catalog.LazyTable;
import dev.sinter.engine.evaluate.CompiledTransform;
import dev.sinter.engine.evaluate.EvaluatorSetup;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.memory.MemoryTable;
import dev.sinter.engine.runtime.RunOrigin;
import dev.sinter.engine.session.cache.Compiled;
import dev.sinter.engine.session.cache.StatementCache;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.spi.cluster.ClusterNode;
import dev.sinter.spi.cluster.QuerySplit;
import dev.sinter.spi.cluster.RowCursor;
import dev.sinter.spi.cluster.SplittableQuery;
import dev.sinter.spi.format.Format;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.format.TableRegistry;
import dev.sinter.spi.format.TableSource;
import dev.sinter.spi.fragment.FragmentHost;
import dev.sinter.types.StructType;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A {@code Sinter}: an engine under some settings, with some values for parameters. */
final class Session implements Sinter, TableRegistry, ClusterNode, FragmentHost.Provider {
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
        ExternalLibrary.blamedFor(
                () -> register(name, engine.catalog().formats().toRead(source), source));
    }

    @Override
    public void register(String name, String format, TableSource source) {
        engine.runs().checkOpen();
        ExternalLibrary.blamedFor(
                () -> register(name, engine.catalog().formats().named(format), source));
    }

    private void register(String name, Format format, TableSource source) {
        LazyTable table = new LazyTable(values -> engine.catalog().formats().open(format, source, values));
        // A wrong path is reported now, and not by the first query.
        table.under(settings).schema();
        engine.catalog().register(name, table);
    }

    @Override
    public void register(String name, Table table) {
        engine.runs().checkOpen();
        engine.catalog().register(name, new LazyTable(values -> table));
    }

    @Override
    public void register(String name, StructType schema, Iterable<?> rows) {
        engine.runs().checkOpen();
        register(name, new MemoryTable(schema, rows, engine.inputs()));
    }

    /** Opens files of the default format without registering them. */
    Table open(Storage storage, String location) {
        Formats formats = engine.catalog().formats();
        return formats.open(formats.named(Formats.DEFAULT), new TableSource(storage, location), settings);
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
        StatementCatalog probe = catalog(null);
        StatementCache.Key<RowSource> key = key(RowSource.class, statement, null);
        Compiled<RowSource> cached = Failures.placed(
                statement.sql(),
                () -> engine.cache().find(key, parameters.row(), query -> probe.suits(query.dependencies())));
        if (cached != null) {
            return Binding.ofQuery(this, cached, probe);
        }
        StatementCatalog catalog = catalog(null);
        return statement.parseAnd(new QueryCompiler(this, catalog), node -> {
            Binding binding = bind(node, catalog);
            if (node instanceof StatementNode.Query) {
                engine.cache().add(key, parameters.row(), binding.compiled());
            }
            return binding;
        });
    }

    Binding bind(StatementNode statement, StatementCatalog catalog) {
        return statement instanceof StatementNode.Query query
                ? Binding.ofQuery(this, new QueryCompiler(this, catalog).compile(query.plan()), catalog)
                : new SessionCommands(this, catalog).compile(statement);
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
        Compiled<CompiledTransform> compiled = engine.cache()
                .get(
                        key,
                        parameters.row(),
                        transform -> catalog(input).suits(transform.dependencies()),
                        () -> statement.parseAnd(compiler, node -> compiler.compileTransform(Statement.queryOf(node))));
        LookupTables tables = compiled.code().lookups().isEmpty()
                ? null
                : Failures.placed(statement.sql(), () -> new LookupTables(this, compiled));
        EvaluatorSetup setup = new EvaluatorSetup(
                compiled.code(),
                statement.isExpression(),
                parameters.row(),
                tables,
                engine.inputs(),
                engine.evaluationBounds(),
                null,
                failure -> Failures.explain(failure, statement.sql()));
        return new BoundTransform(
                setup, () -> statement.parseAnd(compiler, node -> compiler.explainTransform(Statement.queryOf(node))));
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
        return statement.parseAnd(
                compiler, node -> QueryCompiler.resultSchema(compiler.analyze(Statement.queryOf(node))));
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
        return statement.parseAnd(
                compiler, node -> QueryCompiler.resultSchema(compiler.analyzeTransform(Statement.queryOf(node))));
    }

    @Override
    public SplittableQuery scan(Storage storage, String location) {
        engine.runs().checkOpen();
        return FileQuery.scan(this, storage, location);
    }

    @Override
    public RowCursor open(QuerySplit split, Storage storage) {
        return SplitCursor.open(this, (PortableSplit) split, storage);
    }

    @Override
    public Evaluator newEvaluator(Transform transform, int partition, Instant start, long seed) {
        return ((BoundTransform) transform).newEvaluator().withinRun(new RunOrigin(partition, start, seed));
    }

    @Override
    public FragmentHost fragments() {
        return new Fragments(this);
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
        return under(settings.with(key, value));
    }

    Session under(Settings others) {
        return new Session(engine, others, parameters);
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
        engine.catalog().close();
    }
}
