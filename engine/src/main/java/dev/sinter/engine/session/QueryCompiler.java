package dev.sinter.engine.session;

import dev.sinter.ErrorCondition;
import dev.sinter.SinterException;
import dev.sinter.engine.analyze.Analyzer;
import dev.sinter.engine.compile.ClassCompiler;
import dev.sinter.engine.compile.Meters;
import dev.sinter.engine.compile.PlanCompiler;
import dev.sinter.engine.compile.TransformCompiler;
import dev.sinter.engine.evaluate.CompiledTransform;
import dev.sinter.engine.evaluate.KernelKind;
import dev.sinter.engine.execute.Agenda;
import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.scan.RowWisePipeline;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.optimize.Optimizer;
import dev.sinter.engine.plan.TableLookup;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.session.cache.Compiled;
import dev.sinter.engine.session.run.DeepStack;
import dev.sinter.engine.session.run.Profile;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.CharType;
import dev.sinter.types.DataType;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Takes one query through the stages: analyze, optimize, plan, lower, generate. */
final class QueryCompiler {
    /** A query whose code counts rows and time, and what reads those figures from a run of it. */
    record Profiled(Compiled<RowSource> compiled, Function<Run, Profile> profile) {
        /** Runs the query to its end, and drops its rows. */
        Profile measure(Run run) {
            return DeepStack.call(true, () -> {
                Agenda.forEachPage(run, compiled.code(), () -> page -> {});
                return profile.apply(run);
            });
        }
    }

    private final Session session;
    private final StatementCatalog catalog;
    private final BiFunction<With, Binder, With> afterAnalysis;

    QueryCompiler(Session session, StatementCatalog catalog) {
        this(session, catalog, (analyzed, binder) -> analyzed);
    }

    /** {@code afterAnalysis} puts further operators above a row-wise query. */
    QueryCompiler(Session session, StatementCatalog catalog, BiFunction<With, Binder, With> afterAnalysis) {
        this.afterAnalysis = afterAnalysis;
        this.session = session;
        this.catalog = catalog;
    }

    /** Runs stages under the statement's timeout. They find the flag that stops them in the folder. */
    <T> T cancellable(Function<ConstantFolder, T> stages) {
        Engine engine = session.engine();
        return engine.runs().compile(cancellation -> stages.apply(new ConstantFolder(engine.memory(), cancellation)));
    }

    With analyze(PlanNode query) {
        return analyze(analyzer -> analyzer.analyzeQuery(query));
    }

    <T> T analyze(Function<Analyzer, T> analysis) {
        return cancellable(folder -> analysis.apply(analyzer(folder)));
    }

    /** Works out the text that {@code IDENTIFIER} or {@code EXECUTE IMMEDIATE} is given, or throws under a condition. */
    String constantText(ExpressionNode node, ErrorCondition condition) {
        return analyze(analyzer -> {
            Term term = analyzer.analyzeConstant(node);
            Literal text = term.isConstant() && term.type().equals(DataType.STRING)
                    ? analyzer.binder().folder().fold(term)
                    : null;
            if (text == null || text.isNull()) {
                throw new SinterException(condition, "This needs a constant string, and got " + term + ".")
                        .at(node.position());
            }
            return text.stringValue();
        });
    }

    /** As {@link #analyze}, but throws unless the query is row-wise. */
    With analyzeRowWise(PlanNode query) {
        return cancellable(folder -> optimizer(query, folder).optimizeRowWise());
    }

    /** As {@link #analyzeRowWise}, for a statement that may look values up in tables. */
    With analyzeTransform(PlanNode query) {
        return cancellable(folder ->
                optimizer(query, folder).optimizeTransform(Statement.INPUT).plan());
    }

    Compiled<RowSource> compile(PlanNode query) {
        return compile(analyzer -> analyzer.analyzeQuery(query));
    }

    Compiled<RowSource> compile(Function<Analyzer, With> analysis) {
        return cancellable(folder -> rows(plan(analysis.apply(analyzer(folder)), folder), Meters.plain(), folder));
    }

    Profiled compileProfiled(PlanNode query) {
        return cancellable(folder -> {
            PlannedQuery planned = plan(query, folder);
            Meters meters = Meters.profiling(planned.plan());
            return new Profiled(rows(planned, meters, folder), planned.profiler(meters, catalog.tables()));
        });
    }

    Compiled<CompiledTransform> compileTransform(PlanNode query) {
        return cancellable(folder -> {
            Optimizer.WithLookups optimized = optimizer(query, folder).optimizeTransform(Statement.INPUT);
            List<Compiled<RowSource>> lookups = optimized.tables().stream()
                    .map(table -> rows(plan(table, folder), Meters.plain(), folder))
                    .toList();
            PlannedQuery planned = new PlannedQuery(optimized.plan(), session.settings());
            TransformCompiler transform = new TransformCompiler(
                    planned.plan(),
                    planned.schema(),
                    session.engine().inputs(),
                    session.settings().zone());
            CompiledTransform compiled = new CompiledTransform(
                    transform.input(),
                    transform.need(),
                    planned.schema(),
                    lookups.stream().map(Compiled::code).toList(),
                    generator(transform, session.engine(), session.settings()));
            long weight = folder.foldedBytes()
                    + transform.weight()
                    + lookups.stream().mapToLong(Compiled::weight).sum();
            return new Compiled<>(
                    planned.schema(), compiled, Map.of(), catalog.dependencies(), catalog.inlinesParameters(), weight);
        });
    }

    /** It is static so that a cached transform keeps neither the tables nor the parameters of its first use. */
    private static Function<KernelKind, GeneratedClass> generator(
            TransformCompiler transform, Engine engine, Settings settings) {
        boolean deep = DeepStack.isCurrent();
        return kind -> DeepStack.call(
                deep,
                () -> engine.runs()
                        .compileEvenIfClosed(cancellation -> transform.compile(
                                kind,
                                new ClassCompiler(
                                        engine.backend(), engine.memory(), settings, engine.dump(), cancellation))));
    }

    Compiled<RowWisePipeline> compileRowWise(PlanNode query) {
        return cancellable(folder -> {
            PlannedQuery planned = planRowWise(query, folder);
            return generate(
                    planned, folder, classes -> new PlanCompiler(classes, Meters.plain()).rowWise(planned.plan()));
        });
    }

    String explain(PlanNode query) {
        return cancellable(folder -> plan(query, folder).explain(catalog.tables()));
    }

    String explainRowWise(PlanNode query) {
        return cancellable(folder -> planRowWise(query, folder).explain());
    }

    String explainTransform(PlanNode query) {
        return cancellable(folder -> {
            Optimizer.WithLookups optimized = optimizer(query, folder).optimizeTransform(Statement.INPUT);
            StringBuilder text = new StringBuilder(new PlannedQuery(optimized.plan(), session.settings()).explain());
            for (int i = 0; i < optimized.tables().size(); i++) {
                text.append(new TableLookup(i).label())
                        .append(":\n")
                        .append(plan(optimized.tables().get(i), folder)
                                .explain()
                                .indent(2));
            }
            return text.toString();
        });
    }

    static StructType resultSchema(With plan) {
        return CharType.asStrings(Column.structOf(plan.columns()));
    }

    private Analyzer analyzer(ConstantFolder folder) {
        return new Analyzer(
                catalog.names(),
                new Binder(
                        session.engine().functions(),
                        session.settings(),
                        folder,
                        term -> catalog.withValues(term, folder)));
    }

    private Optimizer optimizer(PlanNode query, ConstantFolder folder) {
        Analyzer analyzer = analyzer(folder);
        return new Optimizer(
                afterAnalysis.apply(analyzer.analyzeQuery(query), analyzer.binder()),
                session.settings(),
                folder,
                catalog.tables());
    }

    private PlannedQuery plan(PlanNode query, ConstantFolder folder) {
        return plan(analyzer(folder).analyzeQuery(query), folder);
    }

    private PlannedQuery plan(With analyzed, ConstantFolder folder) {
        return new PlannedQuery(
                new Optimizer(analyzed, session.settings(), folder, catalog.tables()).optimize(), session.settings());
    }

    private PlannedQuery planRowWise(PlanNode query, ConstantFolder folder) {
        return new PlannedQuery(optimizer(query, folder).optimizeRowWise(), session.settings());
    }

    private Compiled<RowSource> rows(PlannedQuery planned, Meters meters, ConstantFolder folder) {
        return generate(planned, folder, classes -> new PlanCompiler(classes, meters).rows(planned.plan()));
    }

    <T> Compiled<T> generate(PlannedQuery planned, ConstantFolder folder, Function<ClassCompiler, T> generator) {
        Engine engine = session.engine();
        ClassCompiler classes = new ClassCompiler(
                engine.backend(), engine.memory(), session.settings(), engine.dump(), folder.cancellation());
        T code = generator.apply(classes);
        return new Compiled<>(
                planned.schema(),
                code,
                classes.sizes(),
                catalog.dependencies(),
                catalog.inlinesParameters(),
                folder.foldedBytes() + classes.constantBytes());
    }
}
