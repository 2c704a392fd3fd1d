package dev.sinter.engine.compile;

import dev.sinter.engine.execute.CountedRows;
import dev.sinter.engine.execute.LimitedRows;
import dev.sinter.engine.execute.LoopRows;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.UnionRows;
import dev.sinter.engine.execute.scan.RowWisePipeline;
import dev.sinter.engine.physical.LimitExec;
import dev.sinter.engine.physical.PhysicalPlan;
import dev.sinter.engine.physical.PhysicalPlan.WholeRows;
import dev.sinter.engine.physical.ProjectExec;
import dev.sinter.engine.physical.RecursionExec;
import dev.sinter.engine.physical.ScanExec;
import dev.sinter.engine.physical.SortExec;
import dev.sinter.engine.physical.UnionExec;
import dev.sinter.engine.physical.WithExec;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.ScanRequest;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Compiles the physical plan of one statement. */
public final class PlanCompiler {
    private final ClassCompiler classes;
    private final Meters meters;
    private final Map<String, RowSource> rowTables;
    private final SubplanCompiler subplans = new SubplanCompiler(this);
    private final TopBounds topBounds = new TopBounds();

    public PlanCompiler(ClassCompiler classes, Meters meters) {
        this(classes, meters, Map.of());
    }

    /** {@code rowTables} are the tables that come as whole rows and not as vectors, by the keys of their scans. */
    public PlanCompiler(ClassCompiler classes, Meters meters, Map<String, RowSource> rowTables) {
        this.rowTables = rowTables;
        this.classes = classes;
        this.meters = meters;
    }

    /** Compiles an operator to the rows of its columns, in their order. */
    public RowSource rows(WholeRows operator) {
        RowSource rows = uncounted(operator);
        return meters.profiles() ? new CountedRows(rows, meters.keyOf(operator)) : rows;
    }

    private RowSource uncounted(WholeRows operator) {
        if (operator instanceof ProjectExec project) {
            PipelineBuilder pipeline = newPipeline();
            return pipeline.writeRows(project.slots(), above -> pipeline.produce(project.input(), above));
        } else if (operator instanceof LimitExec limit) {
            return new LimitedRows(rows(limit.input()), limit.offset(), limit.count());
        } else if (operator instanceof SortExec sort) {
            return SortLowering.compile(this, sort);
        } else if (operator instanceof UnionExec union) {
            return new UnionRows(union.branches().stream().map(this::rows).toList());

        } else if (operator instanceof WithExec with) {
            return subplans.rows(with);
        }
        return subplans.rows((RecursionExec) operator);
    }

    /** Compiles a row-wise plan to the loop that gives its rows for any split of its scan. */
    public RowWisePipeline rowWise(WholeRows plan) {
        Function<Run, ScanRequest> requests = ScanLowering.requests(RowWiseLowering.scanOf(plan), classes);
        return new RowWisePipeline((LoopRows) rows(plan), requests, isDeterministic(plan));
    }

    private static boolean isDeterministic(PhysicalPlan plan) {
        return plan.terms().stream().allMatch(Term::isDeterministic)
                && plan.inputs().stream().allMatch(PlanCompiler::isDeterministic);
    }

    @Nullable
    RowSource rowTable(ScanExec scan) {
        return rowTables.get(scan.scan().table());
    }

    SubplanCompiler subplans() {
        return subplans;
    }

    TopBounds topBounds() {
        return topBounds;
    }

    Meters meters() {
        return meters;
    }

    PipelineBuilder newPipeline() {
        return new PipelineBuilder(this, classes);
    }
}
