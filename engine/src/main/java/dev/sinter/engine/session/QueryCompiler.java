package dev.sinter.engine.session;

import dev.sinter.engine.analyze.Analyzer;
import dev.sinter.engine.compile.ClassCompiler;
import dev.sinter.engine.compile.PlanCompiler;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.function.Binder;
import dev.sinter.engine.lower.Folder;
import dev.sinter.engine.optimize.Optimizer;
import dev.sinter.engine.plan.PlanPrinter;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.term.Column;
import dev.sinter.internal.syntax.PlanNode;

/** Takes one query through the stages: analyze, optimize, lower, generate. */
final class QueryCompiler {
    private final Session session;
    private final StatementCatalog catalog;
    private final Folder folder;

    QueryCompiler(Session session, StatementCatalog catalog) {
        this.session = session;
        this.catalog = catalog;
        this.folder = new Folder(session.engine().memory());
    }

    Relation analyze(PlanNode query) {
        return new Analyzer(catalog, new Binder(session.settings(), folder)).analyzeQuery(query);
    }

    CompiledQuery compile(PlanNode query) {
        Engine engine = session.engine();
        Relation analyzed = analyze(query);
        Relation optimized = new Optimizer(session.settings(), folder, catalog::estimatedRows).optimize(analyzed);
        ClassCompiler classes = new ClassCompiler(
                engine.backend(), engine.memory(), session.settings().budget(), engine.dump());
        RowSource rows = new PlanCompiler(classes).rows(optimized);
        return new CompiledQuery(
                Column.structOf(analyzed.columns()),
                rows,
                PlanPrinter.print(optimized),
                classes.sizes(),
                catalog.uses());
    }
}
