package dev.sinter.engine.term;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.lower.Elements;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import java.util.List;

/**
 * What a {@link Call} does: its one lowering, which serves generated code and constant folding alike, and the facts
 * that the optimizer may rely on. Operations that are equal must do the same, so each is an enum or a record of all
 * that it depends on.
 */
public interface Operation {
    /** The cost of an operation that loops, or calls a method of some size. Equal terms this dear are computed once. */
    int COSTLY = 8;

    /** Returns the name that plans print. */
    String label();

    /** Emits the code of a call and returns its value, which may be {@linkplain Value#lazily lazy}. */
    Value lower(Scope scope, Call call);

    /**
     * Emits a loop over the elements of an array that a call gives, and returns whether the array is null. An operation
     * that can yield elements one by one overrides this, so that chains of them build no array in between.
     */
    default Expr forEach(Scope scope, Call call, Elements.Loop body) {
        return lower(scope, call).forEach(scope.code(), body);
    }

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

    /** Returns an operation that cannot fail and agrees with this one wherever that succeeds, or else this one. */
    default Operation withoutErrors() {
        return this;
    }

    /** Returns whether the same arguments always give the same result within a run. */
    default boolean isDeterministic() {
        return true;
    }

    /** Returns whether constant arguments give a result that is known before the run. */
    default boolean isFoldable() {
        return true;
    }

    /** Returns roughly what the operation costs, where an addition costs 1. */
    default int cost() {
        return COSTLY;
    }

    /** An operation whose result is null as soon as an argument is, leaving the later ones unevaluated. */
    interface Strict extends Operation {
        /** Emits the code for arguments that are not null. */
        Value apply(Code code, Call call, List<Value> arguments);

        @Override
        default Value lower(Scope scope, Call call) {
            return scope.strictly(call.type(), call.arguments(), values -> apply(scope.code(), call, values));
        }
    }

    /** An operation that the analyzer lifts out of its term into an operator of the plan, and that is never lowered. */
    interface Lifted extends Operation {
        @Override
        default Value lower(Scope scope, Call call) {
            throw new IllegalStateException(label() + " was left inside a term");
        }

        @Override
        default boolean isFoldable() {
            return false;
        }
    }

    /** Marks an operation that loops over a collection, and can fail only if its arguments or lambdas do. */
    interface Looping extends Operation {
        @Override
        default boolean canFail() {
            return false;
        }
    }

    /** Marks an operation that costs a few instructions and cannot fail. */
    interface Cheap extends Operation {
        @Override
        default boolean canFail() {
            return false;
        }

        @Override
        default int cost() {
            return 1;
        }
    }
}
