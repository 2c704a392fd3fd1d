package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.Batch;
import dev.sinter.engine.execute.ExtremePartition;
import dev.sinter.engine.execute.Feeds;
import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.execute.GuardedCondition;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.VectorReader;
import dev.sinter.engine.physical.PhysicalPlan.ScanExec;
import dev.sinter.engine.physical.RunConstants;
import dev.sinter.engine.physical.ScanFilters;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.PartitionFilter;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.types.StructType;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Lowers a scan to a loop over vectors, and to the request that each run makes of its table. */
final class ScanLowering {
    private ScanLowering() {}

    static void produce(PipelineBuilder pipeline, ScanExec operator, Consumer<Scope> above) {
        Scan scan = operator.scan();
        String table = scan.table();
        Meter.Key meter = pipeline.plans().meters().keyOf(operator);
        Function<Run, ScanRequest> requests = requests(operator, pipeline.classes());
        List<ExtremePartition> extremes = operator.extremes().stream()
                .map(extreme -> new ExtremePartition(
                        scan.partitionColumns().indexOf(scan.defined().indexOf(extreme.column())), extreme.order()))
                .toList();
        Expr vectors = pipeline.takeFrom(
                run -> Feeds.scan(run, table, requests.apply(run), extremes, meter), Batch.Vectors.class);
        VectorReader reader =
                new VectorReader(pipeline.code(), scan.schema(), operator.need(), Exprs.invoke(vectors, "columns"));
        pipeline.forEachRow(
                vectors,
                scan.defined(),
                row -> i -> reader.part(i, scan.defined().get(i).type(), row),
                above);
    }

    static Function<Run, ScanRequest> requests(ScanExec operator, ClassCompiler classes) {
        Scan scan = operator.scan();
        Function<Run, PartitionFilter> partitions = partitionFilters(operator, classes);
        return run -> new ScanRequest(scan.schema(), operator.need())
                .withFilter(new ScanFilters(scan).of(operator.skipping(), new RunConstants(run, run.memory())))
                .withPartitionFilter(partitions.apply(run));
    }

    /** A partition on which the condition fails is read, so that its rows raise the error if they reach it. */
    private static Function<Run, PartitionFilter> partitionFilters(ScanExec operator, ClassCompiler classes) {
        if (operator.partitions().equals(Literal.TRUE)) {
            return run -> PartitionFilter.ALL;
        }
        List<Column> columns = operator.scan().partitionColumns().stream()
                .map(operator.defined()::get)
                .toList();
        StructType layout = Column.structOf(columns);
        GeneratedClass generated = Guards.compile(classes, columns, operator.partitions());
        return run -> {
            GuardedCondition condition = new GuardedCondition(generated, run);
            return values -> condition.isTrueOrFails(
                    Slice.of(run.memory().encode(layout, values).toBytes()));
        };
    }
}
