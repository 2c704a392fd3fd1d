package dev.sinter.engine.lower;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Operation;
import dev.sinter.spi.code.Expr;
import java.util.ArrayList;
import java.util.List;

/** An operation with its one lowering, which serves generated code and constant folding alike. */
public interface Lowering extends Operation {
    /** Emits the code of a call and returns its value, which may be {@linkplain Value#lazily lazy}. */
    Value lower(Scope scope, Call call);

    /**
     * Emits a loop over the elements of an array that a call gives, and returns whether the array is null. An operation
     * that can yield elements one by one overrides this, so that chains of them build no array in between.
     */
    default Expr forEach(Scope scope, Call call, Elements.Loop body) {
        return lower(scope, call).forEach(scope.code(), body);
    }

    /**
     * Returns the order in which a call evaluates its arguments, if it does so until one is null, which makes the result
     * null. Otherwise returns an empty list.
     */
    default List<Integer> strictOrder(Call call) {
        return call.arguments().size() == 1 && propagatesNull(0) ? List.of(0) : List.of();
    }

    /**
     * Returns an equal call for code that is passed its constants, where the JIT compiler cannot make use of them. It is
     * {@linkplain #strictOrder strict} if this one is.
     */
    default Call withPassedConstants(Call call) {
        return call;
    }

    /** An operation whose result is null as soon as an argument is, leaving the later ones unevaluated. */
    interface Strict extends Lowering {
        /** Emits the code for arguments that are not null. */
        Value apply(Code code, Call call, List<Value> arguments);

        @Override
        default boolean propagatesNull(int argument) {
            return true;
        }

        @Override
        default List<Integer> strictOrder(Call call) {
            List<Integer> order = new ArrayList<>();
            call.arguments().forEach(argument -> order.add(order.size()));
            return order;
        }

        @Override
        default Value lower(Scope scope, Call call) {
            return scope.strictly(call.type(), call.arguments(), values -> apply(scope.code(), call, values));
        }
    }

    /** Marks an operation that loops over a collection, and can fail only if its arguments or lambdas do. */
    interface Looping extends Lowering {
        @Override
        default boolean canFail() {
            return false;
        }
    }

    /** Marks an operation that costs a few instructions and cannot fail. */
    interface Cheap extends Lowering {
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
