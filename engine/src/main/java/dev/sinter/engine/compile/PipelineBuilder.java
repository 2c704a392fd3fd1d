package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.Batch;
import dev.sinter.engine.execute.Feed;
import dev.sinter.engine.execute.Feeds;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.PageWriter;
import dev.sinter.engine.execute.Pipeline;
import dev.sinter.engine.execute.PipelineKernel;
import dev.sinter.engine.execute.PipelineRows;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.physical.PhysicalPlan;
import dev.sinter.engine.physical.PhysicalPlan.AggregateExec;
import dev.sinter.engine.physical.PhysicalPlan.CommonTableExec;
import dev.sinter.engine.physical.PhysicalPlan.ConstantExec;
import dev.sinter.engine.physical.PhysicalPlan.HashJoinExec;
import dev.sinter.engine.physical.PhysicalPlan.RangeExec;
import dev.sinter.engine.physical.PhysicalPlan.RowWise;
import dev.sinter.engine.physical.PhysicalPlan.ScanExec;
import dev.sinter.engine.physical.PhysicalPlan.WholeRows;
import dev.sinter.engine.physical.PhysicalPlan.WindowExec;
import dev.sinter.engine.physical.Slot;
import dev.sinter.engine.plan.Range;
import dev.sinter.engine.term.Column;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.code.Stmt;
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
    private final RowWiseLowering rowWise;
    private Feed.@Nullable Source source;
    private @Nullable Expr batch;
    private int fusedJoins;

    PipelineBuilder(PlanCompiler plans, ClassCompiler classes) {
        this.plans = plans;
        this.classes = classes;
        this.code = classes.newCode();
        this.rowWise = new RowWiseLowering(classes, Profiler.of(plans.meters()));
    }

    Code code() {
        return code;
    }

    PlanCompiler plans() {
        return plans;
    }

    ClassCompiler classes() {
        return classes;
    }

    RowWiseLowering rowWise() {
        return rowWise;
    }

    /** Replaces the pipeline's input, which must be known by now, by one that does further work around it. */
    void wrapSource(UnaryOperator<Feed.Source> wrap) {
        source = wrap.apply(Objects.requireNonNull(source));
    }

    /** Writes the method that hands each row of a batch, as it comes out of an operator, to {@code sink}. */
    void loopOver(PhysicalPlan operator, Consumer<Scope> sink) {
        forEachBatch(() -> produce(operator, sink));
    }

    /** Finishes the pipeline as one that writes a row of these slots for each that a loop gives. */
    RowSource writeRows(List<Slot> slots, Consumer<Consumer<Scope>> loop) {
        forEachBatch(() -> {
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
                        .placeIfFixed(
                                RowWiseLowering.writeRow(scope, slots, values), Exprs.invoke(writer, "startEqualRow"));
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
        return new PipelineRows(finish("Rows", PipelineKernel.class));
    }

    /** Writes the method that takes a batch. */
    private void forEachBatch(Runnable body) {
        code.method(PipelineKernel.class, "consume", parameters -> {
            batch = parameters.get(0);
            rowWise.profiler().aroundBatch(code, body);
        });
    }

    Pipeline finish(String name, Class<? extends PipelineKernel> contract) {
        return new Pipeline(Objects.requireNonNull(source), classes.compile(code, name, contract));
    }

    void produce(PhysicalPlan operator, Consumer<Scope> consumer) {
        boolean fuses = operator instanceof HashJoinExec join && !join.marksBuild() && fusedJoins++ < MOST_FUSED_JOINS;
        if (operator instanceof WholeRows rows && !fuses) {
            readRows(plans.rows(rows), rows.columns(), rowWise.profiler().enter(rows, consumer));
            return;
        }
        Consumer<Scope> above = rowWise.profiler().observe(operator, consumer);
        if (operator instanceof RowWise step) {
            produce(step.input(), scope -> rowWise.emit(step, scope, above));
        } else if (operator instanceof HashJoinExec join) {
            new JoinLowering(join, plans).produce(this, above);
        } else if (operator instanceof AggregateExec aggregate) {
            new AggregateLowering(aggregate).produce(this, above);
        } else if (operator instanceof WindowExec window) {
            WindowLowering.produce(this, window, above);
        } else if (operator instanceof CommonTableExec table) {
            plans.subplans().produce(table.scan(), this, above);
        } else if (operator instanceof ScanExec scan) {
            ScanLowering.produce(this, scan, above);
        } else if (operator instanceof RangeExec numbers) {
            range(numbers.range(), above);
        } else {
            ConstantExec constant = (ConstantExec) operator;
            range(
                    new Range(new Column("id", DataType.BIGINT), 0, constant.rows(), 1),
                    row -> above.accept(RowWiseLowering.withNulls(row, constant.defined())));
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
        code.repeatForBatch(
                Exprs.invoke(typedBatch, "size"),
                (row, exit) -> above.accept(new Scope(code).bindOnDemand(columns, reader.apply(row))));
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
