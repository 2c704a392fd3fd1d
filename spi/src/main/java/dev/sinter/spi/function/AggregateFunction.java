package dev.sinter.spi.function;

import dev.sinter.types.DataType;
import java.util.function.Supplier;

/** The code of one call of an aggregate. Many threads use it at once, each with states of its own. */
public interface AggregateFunction {
    /** Returns the type of the result. */
    DataType resultType();

    /** Returns the state of no rows. */
    AggregateState newState();

    /** Returns whether a row with a null argument is added too. By default it is left out. */
    default boolean countsNulls() {
        return false;
    }

    /** Returns the aggregate with this type and these states. */
    static AggregateFunction of(DataType resultType, Supplier<AggregateState> states) {
        return new AggregateFunction() {
            @Override
            public DataType resultType() {
                return resultType;
            }

            @Override
            public AggregateState newState() {
                return states.get();
            }
        };
    }
}
