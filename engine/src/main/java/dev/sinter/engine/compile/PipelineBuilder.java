package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.Batch;
import dev.sinter.engine.execute.Feed;
import dev.sinter.engine.execute.Feeds;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.Pipeline;
import dev.sinter.engine.execute.PipelineKernel;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.function.user.Parameters;
import dev.sinter.engine.lower.Folder;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.VectorReader;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.CommonRows;
import dev.sinter.engine.plan.HashJoin;
import dev.sinter.engine.plan.Range;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.plan.RowWise;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.term.Column;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Operator;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Fuses operators into the loop of one generated class. Each operator wraps the code of those above it, which it is
 * given as a consumer of the scope that holds its columns, and which it emits exactly once.
 */
final class PipelineBuilder {
    /** Each join nests the loops above it deeper, and the pipeline carries the columns of all. */
    private static final int MOST_FUSED_JOINS = 16;

    private final PlanCompiler plans;
    private final ClassCompiler classes;
    private final Code code;
    private Feed.@Nullable Source source;
    private @Nullable Expr batch;
    private int fusedJoins;

    PipelineBuilder(PlanCompiler plans, ClassCompiler classes) {
        this.plans = plans;
        this.classes = classes;
        this.code = classes.newCode();
    }

    Code code() {
        return code;
    }

    PlanCompiler plans() {
        return plans;
    }

    /** Replaces the pipeline's input, which must be known by now, by one that does further work around it. */
    void wrapSource(UnaryOperator<Feed.Source> wrap) {
        source = wrap.apply(Objects.requireNonNull(source));
    }

    /** Writes the method that hands each row of a batch, as it comes out of a relation, to {@code sink}. */
    void loopOver(Relation relation, Consumer<Scope> sink) {
        forEachBatch(() -> produce(relation, sink));
    }

    /** Writes the method that takes a batch. */
    void forEachBatch(Runnable body) {
        code.method(PipelineKernel.class, "consume", parameters -> {
            batch = parameters.get(0);
            body.run();
        });
    }

    Pipeline finish(String name, Class<? extends PipelineKernel> contract) {
        return new Pipeline(Objects.requireNonNull(source), classes.compile(code, name, contract));
    }

    void produce(Relation relation, Consumer<Scope> above) {
        if (RowWise.is(relation)) {
            produce(relation.inputs().get(0), scope -> RowWiseLowering.emit(relation, scope, above));
        } else if (relation instanceof Aggregate aggregate) {
            new AggregateLowering(aggregate).produce(this, above);
        } else if (relation instanceof HashJoin join && !join.mode().marksBuild() && fusedJoins++ < MOST_FUSED_JOINS) {
            new JoinLowering(join, plans).produce(this, above);
        } else if (relation instanceof CommonRows rows) {
            plans.subplans().produce(rows, this, above);
        } else if (relation instanceof Window window) {
            WindowLowering.produce(this, window, above);
        } else if (relation instanceof Scan scan) {
            scan(scan, above);
        } else if (relation instanceof Range range) {
            range(range, above);
        } else {
            readRows(plans.rows(relation), relation.columns(), above);
        }
    }

    /** Makes a feed the pipeline's input, and returns the batch as the class that the feed gives. */
    Expr takeFrom(Feed.Source feed, Class<? extends Batch> kind) {
        source = feed;
        return code.let("batch", Exprs.convert(Objects.requireNonNull(batch), kind));
    }

    /** Loops over a batch. The reader is given the row's index and the column's. */
    void forEachRow(
            Expr typedBatch, List<Column> columns, Function<Expr, IntFunction<Value>> reader, Consumer<Scope> above) {
        code.repeat(
                Exprs.invoke(typedBatch, "size"),
                (row, exit) -> above.accept(new Scope(code).bindOnDemand(columns, reader.apply(row))));
    }

    private void scan(Scan scan, Consumer<Scope> above) {
        Expr vectors = takeFrom(
                run -> Feeds.scan(run, scan.table(), scan.request(run.get(Parameters.KEY), new Folder(run.memory()))),
                Batch.Vectors.class);
        VectorReader reader = new VectorReader(code, scan.schema(), scan.need(), Exprs.invoke(vectors, "columns"));
        forEachRow(
                vectors,
                scan.columns(),
                row -> i -> reader.part(i, scan.columns().get(i).type(), row),
                above);
    }

    private void range(Range range, Consumer<Scope> above) {
        long count = range.count();
        Expr numbers = takeFrom(run -> Feeds.range(run, range.start(), range.step(), count), Batch.Numbers.class);
        Expr first = code.let("first", Exprs.invoke(numbers, "first"));
        forEachRow(
                numbers,
                range.columns(),
                row -> only -> {
                    Expr offset = Exprs.binary(
                            Exprs.convert(row, long.class), Operator.MULTIPLY, Exprs.constant(range.step()));
                    return Value.of(code, DataType.BIGINT, Exprs.add(first, offset));
                },
                above);
    }

    /** Makes whole rows of these columns the pipeline's input. */
    void readRows(RowSource rows, List<Column> columns, Consumer<Scope> above) {
        Expr page = takeFrom(rows::feed, Page.class);
        Expr slice = code.state().slice();
        forEachRow(
                page,
                columns,
                row -> {
                    code.run(page, "row", row, slice);
                    return Value.of(code, Column.structOf(columns), slice)::field;
                },
                above);
    }
}
