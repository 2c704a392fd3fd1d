package dev.sinter.engine.evaluate;

import dev.sinter.Input;
import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.engine.external.FieldMap;
import dev.sinter.engine.runtime.Allowance;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Deadline;
import dev.sinter.engine.runtime.IdRanges;
import dev.sinter.engine.runtime.Slice;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries out one call of an evaluator after another, within their bounds, for the thread that has taken it. */
final class Evaluation {
    private static final List<Object> NO_MAPS = List.of();

    private final EvaluatorSetup setup;
    private final IdRanges ids;
    private final Allowance allowance;
    private final @Nullable Deadline deadline;
    private final Cancellation cancellation;
    private final AtomicBoolean taken = new AtomicBoolean();
    private final Consumer<Row> noteRow = this::noteRow;
    private Scratch scratch;
    private boolean passed;

    Evaluation(EvaluatorSetup setup, IdRanges ids) {
        this.setup = setup;
        this.ids = ids;
        this.allowance = new Allowance(setup.bounds().memoryBytes());
        this.deadline = setup.bounds().newDeadline();
        this.cancellation = new Cancellation(deadline);
        this.scratch = new Scratch(setup, allowance, deadline, cancellation, ids);
    }

    /** Returns whether this thread now has it. No other method may be called otherwise. */
    boolean tryTake() {
        return taken.compareAndSet(false, true);
    }

    void giveBack() {
        taken.setRelease(false);
    }

    List<Row> rows(Object input) {
        List<Row> rows = new ArrayList<>(1);
        scratch.handler.start(row -> rows.add(row.copy()), allowance);
        call(input, KernelKind.Gives.ROW_BYTES, NO_MAPS);
        return rows;
    }

    void forEachRow(Object input, Consumer<? super Row> consumer) {
        scratch.handler.start(consumer, null);
        call(input, KernelKind.Gives.ROW_BYTES, NO_MAPS);
    }

    void appendRows(Object input, Slice target) {
        forEachRow(input, row -> scratch.handler.appendRow(target));
    }

    boolean test(Object input) {
        passed = false;
        forEachRow(input, noteRow);
        return passed;
    }

    private void noteRow(Row row) {
        passed |= !setup.ofExpression() || (!row.isNull(0) && row.getBoolean(0));
    }

    /** Returns a {@link FieldMap} for each row, in a list that the caller may change. */
    List<Object> maps(Object input) {
        List<Object> results = new ArrayList<>(1);
        call(input, KernelKind.Gives.MAPS, results);
        return results;
    }

    private void call(Object input, KernelKind.Gives gives, List<Object> results) {
        try {
            if (setup.tables() != null) {
                scratch.tables.set(setup.tables().get());
            }
            allowance.start();
            if (deadline != null) {
                deadline.start();
            }
            evaluate(input, gives, results);
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            if (scratch.handler.isInConsumer()) {
                throw failure;
            }
            throw setup.explain().apply(failure);
        } finally {
            scratch.handler.finish();
            if (allowance.isCrowded()) {
                allowance.forgetScratch();
                scratch = new Scratch(setup, allowance, deadline, cancellation, ids);
            }
        }
    }

    private void evaluate(Object input, KernelKind.Gives gives, List<Object> results) {
        if (!(input instanceof Input all) || all.rows() == null) {
            scratch.evaluate(input, gives, results);
            return;
        }
        int index = 0;
        for (Object row : all.rows()) {
            cancellation.check();
            try {
                evaluate(row, gives, results);
            } catch (SinterException error) {
                throw scratch.handler.isInConsumer()
                        ? error
                        : new SinterException(
                                        error.condition(),
                                        "In the row at index " + index + ": " + error.problem(),
                                        error)
                                .at(error.position().orElse(-1));
            }
            index++;
        }
    }
}
