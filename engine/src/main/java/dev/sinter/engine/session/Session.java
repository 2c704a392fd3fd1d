package dev.sinter.engine.session;

import dev.sinter.CacheStatistics;
import dev.sinter.Plan;
import dev.sinter.Query;
import dev.sinter.Sinter;
import dev.sinter.engine.parse.Parser;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.settings.Variables;
import dev.sinter.internal.Nodes;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.StatementNode;
import dev.sinter.internal.syntax.TreeDepth;
import dev.sinter.internal.syntax.TreeText;
import dev.sinter.spi.format.Storage;
import dev.sinter.spi.format.TableRegistry;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** A {@code Sinter}: an engine under some settings. */
final class Session implements Sinter, TableRegistry {
    private final Engine engine;
    private final Settings settings;

    Session(Engine engine, Settings settings) {
        this.engine = engine;
        this.settings = settings;
    }

    Engine engine() {
        return engine;
    }

    Settings settings() {
        return settings;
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
    public Query sql(String text) {
        String statement = Failures.placed(text, () -> Variables.substitute(text, settings));
        return Failures.placed(
                statement,
                () -> compile(
                        new StatementCache.Key(statement, true, settings.asMap()),
                        () -> DeepStack.isNeededFor(statement),
                        () -> Parser.parseStatement(statement)));
    }

    @Override
    public Query compile(Plan plan) {
        PlanNode node = Nodes.of(plan);
        return Failures.placed("", () -> {
            int depth = TreeDepth.check(node);
            String text = TreeText.of(node);
            return compile(
                    new StatementCache.Key(text, false, settings.asMap()),
                    () -> DeepStack.isNeededFor(depth, text.length()),
                    () -> new StatementNode.Query(node, node.position()));
        });
    }

    private Query compile(StatementCache.Key key, BooleanSupplier isDeep, Supplier<StatementNode> parse) {
        engine.runs().checkOpen();
        String text = key.isSql() ? key.text() : "";
        StatementCatalog catalog = new StatementCatalog(this);
        CompiledQuery cached = engine.cache().find(key, query -> catalog.stillHas(query.tables()));
        if (cached != null) {
            return new BoundQuery(this, text, cached, catalog.opened());
        }
        return DeepStack.call(isDeep.getAsBoolean(), () -> {
            StatementNode statement = parse.get();
            if (!(statement instanceof StatementNode.Query query)) {
                return new Commands(this, text, catalog).compile(statement);
            }
            CompiledQuery compiled = new QueryCompiler(this, catalog).compile(query.plan());
            engine.cache().add(key, compiled);
            return new BoundQuery(this, text, compiled, catalog.opened());
        });
    }

    @Override
    public Session with(String key, String value) {
        return new Session(engine, settings.with(key, value));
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
