package dev.sinter.engine.evaluate;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * An evaluator for any number of threads. A call takes one of a few evaluations, and never waits. They are not kept in
 * thread locals, which would be made anew for each virtual thread and would outlive the transform in a pool's threads.
 */
public class SharedEvaluator extends AbstractEvaluator {
    /** A power of two, with room for callers that have lost their processor in the middle of a call. */
    private static final int SLOTS =
            8 * Integer.highestOneBit(Runtime.getRuntime().availableProcessors());

    private final AtomicReferenceArray<@Nullable Evaluation> evaluations = new AtomicReferenceArray<>(SLOTS);

    protected SharedEvaluator(EvaluatorSetup setup) {
        super(setup);
    }

    public final RowEvaluator newEvaluator() {
        return new RowEvaluator(setup);
    }

    @Override
    final Evaluation take() {
        // A thread starts where it did before, so that it finds its memory in its own cache.
        int home = System.identityHashCode(Thread.currentThread());
        for (int i = 0; i < SLOTS; i++) {
            int slot = (home + i) & (SLOTS - 1);
            Evaluation evaluation = evaluations.get(slot);
            if (evaluation == null) {
                Evaluation added = takeNew();
                evaluations.compareAndSet(slot, null, added);
                return added;
            } else if (evaluation.tryTake()) {
                return evaluation;
            }
        }
        return takeNew();
    }

    private Evaluation takeNew() {
        Evaluation evaluation = new Evaluation(setup, ids);
        evaluation.tryTake();
        return evaluation;
    }
}
