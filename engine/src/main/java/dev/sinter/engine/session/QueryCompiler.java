package dev.sinter.engine.session;

import dev.sinter.SinterException;
import dev.sinter.engine.analyze.Analyzer;
import dev.sinter.engine.compile.ClassCompiler;
import dev.sinter.engine.compile.PlanCompiler;
import dev.sinter.engine.compile.TransformCompiler;
import dev.sinter.engine.evaluate.CompiledTransform;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.RowWisePipeline;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.lower.Folder;
import dev.sinter.engine.optimize.Optimizer;
import dev.sinter.engine.optimize.PlaceSubplans;
import dev.sinter.engine.plan.PlanPrinter;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.plan.RowWise;
import dev.sinter.engine.term.Column;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.StructType;

/** Takes one query through the stages: analyze, optimize, lower, generate. */
final class QueryCompiler {
    /** The last stage, which turns an optimized plan into what runs. */
    private interface Generator<T> {
        T generate(Relation plan, StructType schema, ClassCompiler classes);
    }

    private final Session session;
    private final StatementCatalog catalog;
    private final Folder folder;

    QueryCompiler(Session session, StatementCatalog catalog) {
        this.session = session;
        this.catalog = catalog;
        this.folder = new Folder(session.engine().memory());
    }

    /** Where a parameter stands for a constant, as after LIMIT, analysis fails at first, and is given its value. */
    Relation analyze(PlanNode query) {
        try {
            return new Analyzer(catalog, new Binder(session.engine().functions(), session.settings(), folder))
                    .analyzeQuery(query);
        } catch (SinterException error) {
            if (!catalog.startInliningParameters()) {
                throw error;
            }
            return analyze(query);
        }
    }

    Compiled<RowSource> compile(PlanNode query) {
        return compile(analyze(query), (plan, schema, classes) -> new PlanCompiler(classes).rows(plan));
    }

    Compiled<CompiledTransform> compileTransform(PlanNode query) {
        return compile(analyzeRowWise(query), TransformCompiler::compile);
    }

    Compiled<RowWisePipeline> compileRowWise(PlanNode query) {
        return compile(analyzeRowWise(query), (plan, schema, classes) -> new PlanCompiler(classes).rowWise(plan));
    }

    Relation analyzeRowWise(PlanNode query) {
        Relation plan = PlaceSubplans.inline(analyze(query));
        RowWise.scanOf(plan);
        return plan;
    }

    private <T> Compiled<T> compile(Relation analyzed, Generator<T> generator) {
        Engine engine = session.engine();
        StructType schema = Column.structOf(analyzed.columns());
        Relation optimized = new Optimizer(session.settings(), folder, catalog::estimatedRows).optimize(analyzed);
        ClassCompiler classes = new ClassCompiler(
                engine.backend(), engine.memory(), session.settings().budget(), engine.dump());
        T code = generator.generate(optimized, schema, classes);
        return new Compiled<>(
                schema,
                code,
                PlanPrinter.print(optimized),
                classes.sizes(),
                catalog.uses(),
                catalog.inlinesParameters());
    }
}
