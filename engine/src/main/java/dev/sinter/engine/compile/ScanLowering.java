package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.execute.GuardedCondition;
import dev.sinter.engine.execute.Meter;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.Run;
import dev.sinter.engine.execute.scan.ExtremePartition;
import dev.sinter.engine.execute.scan.ScanRows;
import dev.sinter.engine.execute.scan.VectorBatch;
import dev.sinter.engine.lower.PerEntry;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.VectorReader;
import dev.sinter.engine.physical.RunConstants;
import dev.sinter.engine.physical.ScanExec;
import dev.sinter.engine.physical.ScanFilters;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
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

    /** {@code above} is given the conjuncts that the scan's selectors do not test, and returns what takes each row. */
    static void produce(
            PipelineBuilder pipeline,
            ScanExec operator,
            List<Term> conjuncts,
            Function<List<Term>, Consumer<Scope>> above) {
        RowSource whole = pipeline.plans().rowTable(operator);
        if (whole != null) {
            pipeline.readRows(whole, operator.defined(), above.apply(conjuncts));
            return;
        }
        Scan scan = operator.scan();
        String table = scan.table();
        Meter.Key meter = pipeline.plans().meters().keyOf(operator);
        Function<Run, ScanRequest> requests = requests(operator, pipeline.classes());
        List<ExtremePartition> extremes = operator.extremes().stream()
                .map(extreme -> new ExtremePartition(
                        scan.partitionColumns().indexOf(scan.defined().indexOf(extreme.column())), extreme.order()))
                .toList();
        SelectorLowering selectors = new SelectorLowering(operator, conjuncts, pipeline.classes());
        pipeline.plans().topBounds().of(operator).ifPresent(selectors::addTopBound);
        ScanRows rows = new ScanRows(
                run -> ScanRows.splitsOf(run, table, requests.apply(run), extremes, run.meter(meter)),
                selectors.selectors(),
                meter);

        Code code = pipeline.code();
        code.state().allowEntryCaches(PerEntry.MAX_PER_LOOP);
        Expr vectors = pipeline.takeFrom(rows, VectorBatch.class);
        VectorReader reader = new VectorReader(code, scan.schema(), operator.need(), Exprs.invoke(vectors, "columns"));
        Expr positions = rows.selectors().isEmpty() ? null : code.let("positions", Exprs.invoke(vectors, "positions"));
        Consumer<Scope> eachRow = above.apply(conjuncts.stream()
                .filter(conjunct -> !selectors.tests(conjunct))
                .toList());
        pipeline.forEachRow(index -> eachRow.accept(rowOf(
                code, operator, reader, positions == null ? index : code.let("row", Exprs.element(positions, index)))));
    }

    static Scope rowOf(Code code, ScanExec scan, VectorReader reader, Expr position) {
        List<Column> columns = scan.defined();
        return new Scope(code)
                .bindOnDemand(columns, i -> reader.part(i, columns.get(i).type(), position));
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
