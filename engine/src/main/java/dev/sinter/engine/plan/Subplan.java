package dev.sinter.engine.plan;

import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.runtime.KeySet;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.types.DataType;
import java.util.List;

/**
 * The name of a plan that a run computes once, before the operators that use it. {@link With} holds the plan. Two are
 * the same only if they have the same key.
 */
public sealed interface Subplan {
    String name();

    /**
     * The one row of a scalar subquery, which has no bytes if there is none.
     *
     * @param position where a second row is reported
     */
    record Scalar(String name, Environment.Key<Slice> key, int position) implements Subplan {}

    /** The distinct rows of the subquery of an {@code IN}. Its plan gives them as the one column of a {@link JoinKey}. */
    record Keys(String name, Environment.Key<KeySet> key, List<DataType> types) implements Subplan {}

    /** All the rows of a plan, in their order. */
    record CommonTable(String name, Object key) implements Subplan {
        public CommonTable(String name) {
            this(name, new Object());
        }
    }

    /** An operation that reads the result of a subplan. */
    interface Reader extends Lowering {
        Subplan subplan();

        @Override
        default String label() {
            return subplan().name();
        }

        @Override
        default boolean canFail() {
            return false;
        }

        @Override
        default boolean isFoldable() {
            return false;
        }
    }
}
