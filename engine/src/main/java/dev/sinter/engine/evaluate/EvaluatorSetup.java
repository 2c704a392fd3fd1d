package dev.sinter.engine.evaluate;

import dev.sinter.engine.external.InputRules;
import dev.sinter.engine.runtime.Deadline;
import dev.sinter.engine.runtime.LookupTable;
import dev.sinter.engine.runtime.RunOrigin;
import dev.sinter.engine.runtime.Slice;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that an evaluator is made from.
 *
 * @param ofExpression whether the statement stands for an expression, whose value {@code test} then goes by
 * @param tables gives the present lookup tables, if the statement has any
 * @param origin without one, the clock is read for each row and the seeds are picked afresh
 * @param explain what failures go through on their way to the caller
 */
public record EvaluatorSetup(
        CompiledTransform transform,
        boolean ofExpression,
        Slice parameters,
        @Nullable Supplier<List<LookupTable>> tables,
        InputRules inputs,
        Bounds bounds,
        @Nullable RunOrigin origin,
        Function<Throwable, RuntimeException> explain) {
    /** What one call may take. */
    public record Bounds(long timeoutNanos, long memoryBytes) {
        public static final Bounds NONE = new Bounds(Long.MAX_VALUE, Long.MAX_VALUE);

        @Nullable
        Deadline newDeadline() {
            return timeoutNanos == Long.MAX_VALUE ? null : new Deadline(timeoutNanos);
        }
    }

    /** Returns this for rows that are part of a run, which has bounds of its own. */
    public EvaluatorSetup withinRun(@Nullable RunOrigin ofRun) {
        return new EvaluatorSetup(transform, ofExpression, parameters, tables, inputs, Bounds.NONE, ofRun, explain);
    }
}
