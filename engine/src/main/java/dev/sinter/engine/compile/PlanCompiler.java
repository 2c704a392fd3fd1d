package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.LimitedRows;
import dev.sinter.engine.execute.PageWriter;
import dev.sinter.engine.execute.PipelineKernel;
import dev.sinter.engine.execute.PipelineRows;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.plan.Sort;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Field;
import dev.sinter.spi.format.Need;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Compiles the plans of one statement. */
public final class PlanCompiler {
    private final ClassCompiler classes;

    public PlanCompiler(ClassCompiler classes) {
        this.classes = classes;
    }

    /** Compiles a relation to the rows of its columns, in their order. */
    public RowSource rows(Relation relation) {
        if (relation instanceof Limit limit) {
            return new LimitedRows(rows(limit.input()), limit.offset(), limit.count());
        }
        if (relation instanceof Sort sort) {
            return SortLowering.compile(this, sort);
        }
        PipelineBuilder pipeline = newPipeline();
        Field writer = pipeline.code().state().lookUp(PageWriter.KEY, "writer");
        Field buffer = pipeline.code()
                .state()
                .buffer("output", environment -> environment.get(PageWriter.KEY).buffer());
        Project project = wholeRows(relation);
        pipeline.loopOver(project.input(), scope -> {
            writeRow(scope, project.definitions(), buffer);
            scope.code().run(writer, "endRow", Exprs.invoke(buffer, "size"));
        });
        return new PipelineRows(pipeline.finish("Rows", PipelineKernel.class));
    }

    /** Returns a relation as a projection that lists all of its columns. */
    static Project wholeRows(Relation relation) {
        if (relation instanceof Project project && !project.extending()) {
            return project;
        }
        return Project.rows(
                relation,
                relation.columns().stream()
                        .map(column -> new Definition(column, column, Need.ALL))
                        .toList());
    }

    /** Emits the computing of a row straight into a buffer, and returns where it starts. */
    static Expr writeRow(Scope scope, List<Definition> fields, Expr buffer) {
        Scope shared = scope.sharing(Definition.terms(fields));
        Map<Integer, Need> needs = new HashMap<>();
        fields.forEach(field -> needs.put(needs.size(), field.need()));
        return new ValueWriter(scope.code(), buffer)
                .appendRow(fields.size(), i -> shared.stream(fields.get(i).term()), Need.of(needs));
    }

    PipelineBuilder newPipeline() {
        return new PipelineBuilder(this, classes);
    }
}
