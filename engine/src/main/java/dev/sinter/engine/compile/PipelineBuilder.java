package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.emit.Pauses;
import dev.sinter.engine.execute.Batch;
import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.execute.LoopRows;
import dev.sinter.engine.execute.Page;
import dev.sinter.engine.execute.PageWriter;
import dev.sinter.engine.execute.PipelineKernel;
import dev.sinter.engine.execute.RangeRows;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.physical.AggregateExec;
import dev.sinter.engine.physical.CommonTableExec;
import dev.sinter.engine.physical.ConstantExec;
import dev.sinter.engine.physical.FilterExec;
import dev.sinter.engine.physical.HashJoinExec;
import dev.sinter.engine.physical.PhysicalPlan;
import dev.sinter.engine.physical.PhysicalPlan.RowWise;
import dev.sinter.engine.physical.PhysicalPlan.WholeRows;
import dev.sinter.engine.physical.RangeExec;
import dev.sinter.engine.physical.ScanExec;
import dev.sinter.engine.physical.Slot;
import dev.sinter.engine.physical.WindowExec;
import dev.sinter.engine.plan.Range;
import dev.sinter.engine.term.Column;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Local;
import dev.sinter.spi.code.Operator;
import dev.sinter.spi.code.Stmt;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Fuses operators into the loop of one generated class. Each operator wraps the code of those above it, which it is
 * given as a consumer of the scope that holds its columns, and which it emits exactly once.
 */
final class PipelineBuilder {
    private final PlanCompiler plans;
    private final ClassCompiler classes;
    private final Code code;
    private final RowWiseLowering rowWise;
    private final Pauses pauses;
    private @Nullable RowSource source;

    /** The batch, and the indexes between which the loop goes. */
    private List<Local> parameters = List.of();

    PipelineBuilder(PlanCompiler plans, ClassCompiler classes) {
        this.plans = plans;
        this.classes = classes;
        this.code = classes.newCode();
        this.rowWise = new RowWiseLowering(classes, Profiler.of(plans.meters()));
        this.pauses = new Pauses(code);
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

    /** Returns what gives the loop its batches, once the loop is written. */
    RowSource source() {
        return Objects.requireNonNull(source);
    }

    /** Writes the method that takes a batch. It hands each row, as it comes out of an operator, to {@code sink}. */
    void loopOver(PhysicalPlan operator, Consumer<Scope> sink) {
        forEachBatch(() -> produce(operator, sink));
    }

    /** Finishes the loop as one that writes a row of these slots for each that it gives. */
    LoopRows writeRows(List<Slot> slots, Consumer<Consumer<Scope>> loop) {
        VectorizedColumns vectorized = VectorizedColumns.among(slots, classes);
        forEachBatch(() -> {
            // As locals, these stay in registers across the calls in the loop.
            Expr writer = code.variable("writer", code.state().lookUp(PageWriter.KEY, "writer"));
            Expr buffer = outputBuffer(code);
            List<Stmt> beforeLoop = code.region().placeholder();
            loop.accept(scope -> {
                ValueWriter values = new ValueWriter(code, buffer);
                Expr row = vectorized == null
                        ? RowWiseLowering.writeRow(scope, slots, values)
                        : vectorized.writeRow(scope, values);
                int equalBytes = values.space().placeIfFixed(row, Exprs.invoke(writer, "startEqualRow"));
                if (equalBytes > 0) {
                    beforeLoop.add(
                            new Stmt.Evaluate(Exprs.invoke(writer, "expectEqualRows", Exprs.constant(equalBytes))));
                }
                pauses.after(
                        Exprs.invoke(
                                writer,
                                equalBytes > 0 ? "endEqualRow" : "endRow",
                                values.space().end()),
                        Exprs.invoke(writer, "isFull"));
            });
        });
        return new LoopRows(
                source(),
                finish("Rows", PipelineKernel.class),
                vectorized == null ? null : vectorized.compile(classes));
    }

    /** Returns a local for the buffer that a stage writes its rows to. */
    static Expr outputBuffer(Code code) {
        return code.variable(
                "output",
                code.state()
                        .buffer(
                                "output",
                                environment -> environment.get(PageWriter.KEY).buffer()));
    }

    private void forEachBatch(Runnable body) {
        code.method(
                PipelineKernel.class,
                "consume",
                given -> {
                    parameters = given;
                    rowWise.profiler().aroundBatch(code, body);
                    code.returnValue(pauses.paused());
                },
                pauses::apply);
    }

    GeneratedClass finish(String name, Class<? extends PipelineKernel> contract) {
        return classes.compile(code, name, contract);
    }

    void produce(PhysicalPlan operator, Consumer<Scope> consumer) {
        if (operator instanceof WholeRows rows) {
            readRows(plans.rows(rows), rows.columns(), rowWise.profiler().enter(rows, consumer));
            return;
        }
        Consumer<Scope> above = rowWise.profiler().observe(operator, consumer);
        if (operator instanceof FilterExec filter && filter.input() instanceof ScanExec scan) {
            ScanLowering.produce(
                    this,
                    scan,
                    filter.terms(),
                    rest -> rowWise.profiler().observe(scan, scope -> rowWise.filter(scope, rest, above)));
        } else if (operator instanceof ScanExec scan) {
            ScanLowering.produce(this, scan, List.of(), none -> above);
        } else if (operator instanceof RowWise step) {
            produce(step.input(), scope -> rowWise.emit(step, scope, above));
        } else if (operator instanceof HashJoinExec join) {
            new JoinLowering(join, this).produce(above);
        } else if (operator instanceof AggregateExec aggregate) {
            new AggregateLowering(aggregate).produce(this, above);
        } else if (operator instanceof WindowExec window) {
            WindowLowering.produce(this, window, above);
        } else if (operator instanceof CommonTableExec table) {
            plans.subplans().produce(table.scan(), this, above);
        } else if (operator instanceof RangeExec numbers) {
            range(numbers.range(), above);
        } else {
            ConstantExec constant = (ConstantExec) operator;
            range(
                    new Range(new Column("id", DataType.BIGINT), 0, constant.rows(), 1),
                    row -> above.accept(RowWiseLowering.withNulls(row, constant.defined())));
        }
    }

    /** Makes a source the loop's input, and returns the batch as the class that the source gives. */
    Expr takeFrom(RowSource input, Class<? extends Batch> kind) {
        source = input;
        return code.let("batch", Exprs.convert(parameters.get(0), kind));
    }

    /** Emits loops over the batch that can pause. What was emitted before them is run again when they resume. */
    void pausable(Runnable loops) {
        pauses.around(loops);
    }

    /** Loops over the batch. The body is given the index of the turn. */
    void forEachRow(Consumer<Expr> body) {
        pausable(() -> code.repeatForBatch(parameters.get(1), parameters.get(2), (row, exit) -> body.accept(row)));
    }

    private void range(Range range, Consumer<Scope> above) {
        Expr numbers = takeFrom(new RangeRows(range.start(), range.step(), range.count()), Batch.Numbers.class);
        Expr first = code.let("first", Exprs.invoke(numbers, "first"));
        forEachRow(row -> above.accept(new Scope(code).bindOnDemand(range.columns(), only -> {
            Expr offset = Exprs.binary(Exprs.convert(row, long.class), Operator.MULTIPLY, Exprs.constant(range.step()));
            return Value.of(code, DataType.BIGINT, Exprs.add(first, offset));
        })));
    }

    /** Makes whole rows of these columns the loop's input. */
    void readRows(RowSource rows, List<Column> columns, Consumer<Scope> above) {
        Expr page = takeFrom(rows, Page.class);
        Expr slice = code.state().slice();
        forEachRow(row -> {
            code.run(page, "row", row, slice);
            above.accept(new Scope(code).bindOnDemand(columns, Value.of(code, Column.structOf(columns), slice)::field));
        });
    }
}
