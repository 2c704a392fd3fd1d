package dev.sinter.engine.function.aggregate;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How an aggregate keeps a group's state, which starts as zeros and nulls. Like an operation, it is an enum or a record
 * of all that it depends on. The call gives the result's type and the position; its arguments come as values.
 */
public interface AggregateFunction {
    String label();

    /** Returns how many longs the state has. */
    int words();

    /** Returns how many objects the state has. */
    default int objects() {
        return 0;
    }

    /** Returns whether the state grows with the number of rows. */
    default boolean grows() {
        return false;
    }

    /** Returns whether the result depends on the order of the rows. If not, a row with a null argument does not count. */
    default boolean dependsOnOrder() {
        return false;
    }

    /** Returns this aggregate under {@code IGNORE NULLS} or {@code RESPECT NULLS}, or null if it takes neither. */
    default @Nullable AggregateFunction ignoringNulls(boolean ignores) {
        return null;
    }

    /** Returns this function as it is over the frames of a window. */
    default AggregateFunction inWindow() {
        return this;
    }

    /** Returns a function that is equal for all that keep the same state of the same arguments, and so can share it. */
    default AggregateFunction sharedState() {
        return this;
    }

    /** Emits the taking in of one row, whose arguments may be null. */
    void add(Code code, Call call, Accumulator state, List<Value> arguments);

    /** As {@link #add}, given what evaluates an argument, so that one whose value is not kept need not be. */
    default void addOnDemand(Code code, Call call, Accumulator state, List<Supplier<Value>> arguments) {
        add(code, call, state, arguments.stream().map(Supplier::get).toList());
    }

    /** Emits the taking in of the state of later rows, which stays as it is. */
    void merge(Code code, Call call, Accumulator state, Accumulator later);

    /** Emits the result, leaving the state as it is. */
    Value result(Code code, Call call, Accumulator state);

    /** Returns what is needed of an argument when {@code ofResult} is needed of the result. */
    default Need need(int argument, Need ofResult) {
        return Need.ALL;
    }

    /** Returns the condition that none of a few arguments is null. */
    static Expr noneIsNull(List<Value> arguments) {
        return Exprs.not(arguments.stream().map(Value::isNull).reduce(Exprs.FALSE, Exprs::or));
    }

    /** An aggregate whose state is one object that grows with its input. */
    interface Growing extends AggregateFunction {
        @Override
        default int words() {
            return 0;
        }

        @Override
        default int objects() {
            return 1;
        }

        @Override
        default boolean grows() {
            return true;
        }
    }
}
