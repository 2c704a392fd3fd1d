package dev.sinter.engine.session;

import dev.sinter.engine.analyze.Analyzer;
import dev.sinter.engine.compile.ClassCompiler;
import dev.sinter.engine.compile.Meters;
import dev.sinter.engine.compile.PlanCompiler;
import dev.sinter.engine.compile.TransformCompiler;
import dev.sinter.engine.evaluate.CompiledTransform;
import dev.sinter.engine.execute.Agenda;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.scan.RowWisePipeline;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.lower.Folder;
import dev.sinter.engine.optimize.Optimizer;
import dev.sinter.engine.plan.With;
import dev.sinter.engine.term.Column;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.CharType;
import dev.sinter.types.StructType;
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

    QueryCompiler(Session session, StatementCatalog catalog) {
        this.session = session;
        this.catalog = catalog;
    }

    /** Runs stages under the statement's timeout. They find the flag that stops them in the folder. */
    private <T> T cancellable(Function<Folder, T> stages) {
        Engine engine = session.engine();
        return engine.runs().compile(cancellation -> stages.apply(new Folder(engine.memory(), cancellation)));
    }

    With analyze(PlanNode query) {
        return cancellable(folder -> analyze(query, folder));
    }

    /** As {@link #analyze}, but throws unless the query is row-wise. */
    With analyzeRowWise(PlanNode query) {
        return cancellable(folder -> optimizer(query, folder).optimizeRowWise());
    }

    Compiled<RowSource> compile(PlanNode query) {
        return cancellable(folder -> rows(plan(query, folder), Meters.plain(), folder));
    }

    Profiled compileProfiled(PlanNode query) {
        return cancellable(folder -> {
            PlannedQuery planned = plan(query, folder);
            Meters meters = Meters.profiling(planned.plan());
            return new Profiled(rows(planned, meters, folder), planned.profiler(meters, catalog));
        });
    }

    Compiled<CompiledTransform> compileTransform(PlanNode query) {
        return cancellable(folder -> {
            PlannedQuery planned = planRowWise(query, folder);
            return generate(
                    planned, folder, classes -> TransformCompiler.compile(planned.plan(), planned.schema(), classes));
        });
    }

    Compiled<RowWisePipeline> compileRowWise(PlanNode query) {
        return cancellable(folder -> {
            PlannedQuery planned = planRowWise(query, folder);
            return generate(
                    planned, folder, classes -> new PlanCompiler(classes, Meters.plain()).rowWise(planned.plan()));
        });
    }

    String explain(PlanNode query) {
        return cancellable(folder -> plan(query, folder).explain(catalog));
    }

    String explainRowWise(PlanNode query) {
        return cancellable(folder -> planRowWise(query, folder).explain());
    }

    static StructType resultSchema(With plan) {
        return CharType.asStrings(Column.structOf(plan.columns()));
    }

    private With analyze(PlanNode query, Folder folder) {
        Binder binder = new Binder(
                session.engine().functions(), session.settings(), folder, term -> catalog.withValues(term, folder));
        return new Analyzer(catalog, binder).analyzeQuery(query);
    }

    private Optimizer optimizer(PlanNode query, Folder folder) {
        return new Optimizer(analyze(query, folder), session.settings(), folder, catalog);
    }

    private PlannedQuery plan(PlanNode query, Folder folder) {
        return new PlannedQuery(optimizer(query, folder).optimize(), session.settings());
    }

    private PlannedQuery planRowWise(PlanNode query, Folder folder) {
        return new PlannedQuery(optimizer(query, folder).optimizeRowWise(), session.settings());
    }

    private Compiled<RowSource> rows(PlannedQuery planned, Meters meters, Folder folder) {
        return generate(planned, folder, classes -> new PlanCompiler(classes, meters).rows(planned.plan()));
    }

    private <T> Compiled<T> generate(PlannedQuery planned, Folder folder, Function<ClassCompiler, T> generator) {
        Engine engine = session.engine();
        ClassCompiler classes = new ClassCompiler(
                engine.backend(), engine.memory(), session.settings().budget(), engine.dump(), folder.cancellation());
        T code = generator.apply(classes);
        return new Compiled<>(
                planned.schema(),
                code,
                classes.sizes(),
                catalog.uses(),
                catalog.inlinesParameters(),
                folder.foldedBytes() + classes.constantBytes());
    }
}
