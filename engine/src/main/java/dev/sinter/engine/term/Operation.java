package dev.sinter.engine.term;

import dev.sinter.spi.format.Need;

/**
 * What a {@link Call} does, as the facts that the optimizer may rely on. Operations that are equal must do the same, so
 * each is an enum or a record of all that it depends on. Each is either {@link Lifted} or a {@code Lowering}.
 */
public interface Operation {
    /** The cost of an operation that loops, or calls a method of some size. Equal terms this dear are computed once. */
    int COSTLY = 8;

    /** Returns the name that plans print. */
    String label();

    /** Says what is needed of the arguments when {@code need} is needed of the result. */
    default void need(Call call, Need need, Needs needs) {
        for (Term argument : call.arguments()) {
            needs.require(argument, Need.ALL);
        }
    }

    /** Returns a simpler term that means the same as a call whose arguments are already simplified, or the call. */
    default Term simplify(Call call) {
        return call;
    }

    /** Returns whether the operation itself can raise an error. */
    default boolean canFail() {
        return true;
    }

    /** Returns whether no error of an argument gets past the operation. */
    default boolean catchesErrors() {
        return false;
    }

    /** Returns an operation that gives null wherever this one fails, and otherwise agrees with it; or else this one. */
    default Operation nullOnError() {
        return this;
    }

    /** Returns whether the result is null whenever the argument at an index is. */
    default boolean propagatesNull(int argument) {
        return false;
    }

    /**
     * Returns whether a call's result never falls as its first argument grows, and is an error or null only for the least
     * and the greatest arguments.
     */
    default boolean isMonotone(Call call) {
        return false;
    }

    /** Returns whether the same arguments always give the same result within a run. */
    default boolean isDeterministic() {
        return true;
    }

    /** Returns an operation that is not deterministic as it stands at one place, if each place draws for itself. */
    default Operation writtenAt(int site) {
        return this;
    }

    /** Returns whether constant arguments give a result that is known before the run. */
    default boolean isFoldable() {
        return true;
    }

    /** Returns whether the operation only picks a field of its one argument. */
    default boolean picksField() {
        return false;
    }

    /** Returns roughly what the operation costs, where an addition costs 1. */
    default int cost() {
        return COSTLY;
    }

    /** An operation that the analyzer lifts out of its term into an operator of the plan, and that is never lowered. */
    interface Lifted extends Operation {
        @Override
        default boolean isFoldable() {
            return false;
        }
    }
}
