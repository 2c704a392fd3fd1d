package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.ConcatenatedRows;
import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.execute.LimitedRows;
import dev.sinter.engine.execute.PageWriter;
import dev.sinter.engine.execute.PipelineKernel;
import dev.sinter.engine.execute.PipelineRows;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.RowWisePipeline;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.HashJoin;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.plan.RowWise;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.plan.ScanFilters;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.plan.Union;
import dev.sinter.engine.plan.With;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Stmt;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.ScanRequest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Compiles the plans of one statement. */
public final class PlanCompiler {
    private final ClassCompiler classes;
    private final SubplanCompiler subplans = new SubplanCompiler(this);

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
        if (relation instanceof With with) {
            return subplans.rows(with);
        }
        if (relation instanceof Union union) {
            return new ConcatenatedRows(union.inputs().stream().map(this::rows).toList());
        }
        if (relation instanceof HashJoin join) {
            return new JoinLowering(join, this).rows();
        }
        PipelineBuilder pipeline = newPipeline();
        Project project = wholeRows(relation);
        return rows(pipeline, project.definitions(), above -> pipeline.produce(project.input(), above));
    }

    /** Compiles a row-wise relation to the loop that gives its rows for any split of its scan. */
    public RowWisePipeline rowWise(Relation relation) {
        Scan scan = RowWise.scanOf(relation);
        GeneratedClass loop = ((PipelineRows) rows(relation)).pipeline().generated();
        ScanRequest request = new ScanRequest(scan.schema(), scan.need(), ScanFilters.of(scan));
        return new RowWisePipeline(scan.table(), request, loop, RowWise.isDeterministic(relation));
    }

    /** Finishes a new pipeline as one that writes these fields for each row that a loop gives. */
    static RowSource rows(PipelineBuilder pipeline, List<Definition> fields, Consumer<Consumer<Scope>> loop) {
        Code code = pipeline.code();
        pipeline.forEachBatch(() -> {
            // As locals, these stay in registers across the calls in the loop.
            Expr writer = code.variable("writer", code.state().lookUp(PageWriter.KEY, "writer"));
            Expr buffer = code.variable(
                    "output",
                    code.state()
                            .buffer(
                                    "output",
                                    environment ->
                                            environment.get(PageWriter.KEY).buffer()));
            List<Stmt> beforeLoop = code.region().placeholder();
            loop.accept(scope -> {
                ValueWriter values = new ValueWriter(code, buffer);
                int equalBytes = values.space()
                        .placeIfFixed(writeRow(scope, fields, values), Exprs.invoke(writer, "startEqualRow"));
                if (equalBytes > 0) {
                    beforeLoop.add(
                            new Stmt.Evaluate(Exprs.invoke(writer, "expectEqualRows", Exprs.constant(equalBytes))));
                }
                code.run(
                        writer,
                        equalBytes > 0 ? "endEqualRow" : "endRow",
                        values.space().end());
            });
        });
        return new PipelineRows(pipeline.finish("Rows", PipelineKernel.class));
    }

    /** Returns a relation as a projection that lists all of its columns. */
    static Project wholeRows(Relation relation) {
        if (relation instanceof Project project && !project.extending()) {
            return project;
        }
        return Project.rows(relation, Definition.asThemselves(relation.columns()));
    }

    /** Emits the computing of a row straight into a buffer, and returns where it starts. */
    static Expr writeRow(Scope scope, List<Definition> fields, ValueWriter writer) {
        Scope shared = scope.sharing(Definition.terms(fields));
        Map<Integer, Need> needs = new HashMap<>();
        fields.forEach(field -> needs.put(needs.size(), field.need()));
        return writer.appendRow(fields.size(), i -> shared.stream(fields.get(i).term()), Need.of(needs));
    }

    SubplanCompiler subplans() {
        return subplans;
    }

    PipelineBuilder newPipeline() {
        return new PipelineBuilder(this, classes);
    }
}
