package dev.sinter.engine.evaluate;

import static dev.sinter.ErrorCondition.EVALUATOR_IN_USE;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.RunOrigin;
import dev.sinter.engine.runtime.Slice;
import org.jspecify.annotations.Nullable;

/** An evaluator for one thread at a time. */
public final class RowEvaluator extends AbstractEvaluator {
    private final Evaluation evaluation;

    public RowEvaluator(EvaluatorSetup setup) {
        super(setup);
        this.evaluation = new Evaluation(setup, ids);
    }

    @Override
    Evaluation take() {
        if (!evaluation.tryTake()) {
            throw new SinterException(
                    EVALUATOR_IN_USE,
                    "This evaluator is in the middle of a row. Give each thread, and each nested call, its own, or call the Transform.");
        }
        return evaluation;
    }

    /** Returns an evaluator of the same statement for rows that are part of a run. */
    public RowEvaluator withinRun(@Nullable RunOrigin origin) {
        return new RowEvaluator(setup.withinRun(origin));
    }

    /** Appends the bytes of the rows that the statement gives for one input row. */
    public void appendRows(Object input, Slice target) {
        take();
        try {
            evaluation.appendRows(input, target);
        } finally {
            evaluation.giveBack();
        }
    }
}
