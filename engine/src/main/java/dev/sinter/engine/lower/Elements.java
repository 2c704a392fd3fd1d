package dev.sinter.engine.lower;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Label;
import dev.sinter.types.DataType;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The elements of an array, or the keys or the values of a map, as a view that emits code to reach them. */
public interface Elements {
    /** The body of a loop over elements. It is emitted once, and may leave by {@code exit}. */
    interface Loop {
        void emit(Value element, Expr index, Label exit);
    }

    /** Returns the type of an element. */
    DataType type();

    /** Returns the number of elements, as an expression that may be used many times. */
    Expr length();

    /** Returns the element at an index that is known to be in bounds. */
    Value get(Expr index);

    /**
     * Returns how many views {@link #get} emits code for, this one included. A view that is marked {@linkplain
     * Value#lazily lazy} need not count.
     */
    default int weight() {
        return 1;
    }

    /** Returns the element at an index, or null if there is none. */
    default Value getOrNull(Code code, Expr index) {
        return Value.unless(code, lacks(index), type(), () -> get(index));
    }

    /** Returns the condition that an index is out of bounds. */
    default Expr lacks(Expr index) {
        return Exprs.or(Exprs.less(index, Exprs.constant(0)), Exprs.not(Exprs.less(index, length())));
    }

    default void forEach(Code code, Loop body) {
        code.repeat(length(), (index, exit) -> body.emit(get(index), index, exit));
    }

    /** Visits each element in order, with its index. Unlike in a loop, {@code visit} may be emitted many times. */
    default void unroll(Code code, BiConsumer<Value, Expr> visit) {
        forEach(code, (element, index, exit) -> visit.accept(element, index));
    }

    /** Returns the slice that already holds these elements as an array in the row format, or null. */
    default @Nullable Expr bytes() {
        return null;
    }

    /**
     * Emits the writing of all elements from {@code at} on. Where they can be copied in one run this does so, and
     * elsewhere it emits {@code oneByOne}.
     */
    default void copyRun(Code code, Expr buffer, Expr at, Runnable oneByOne) {
        oneByOne.run();
    }

    /** Returns the view with this length, whose elements come from {@code get}. */
    static Elements of(DataType type, Expr length, Function<Expr, Value> get) {
        return of(type, length, 1, get);
    }

    /** As {@link #of(DataType, Expr, Function)}, for a view of this {@linkplain #weight weight}. */
    static Elements of(DataType type, Expr length, int weight, Function<Expr, Value> get) {
        return new Elements() {
            @Override
            public int weight() {
                return weight;
            }

            @Override
            public DataType type() {
                return type;
            }

            @Override
            public Expr length() {
                return length;
            }

            @Override
            public Value get(Expr index) {
                return get.apply(index);
            }
        };
    }

    /** Returns a view whose {@code get} asks this one for one element. */
    default Elements derive(DataType resultType, Expr length, Function<Expr, Value> get) {
        return of(resultType, length, weight() + 1, get);
    }

    /** Returns the view of {@code convert} applied to each element. */
    default Elements map(DataType resultType, UnaryOperator<Value> convert) {
        return derive(resultType, length(), index -> convert.apply(get(index)));
    }

    /** Returns the view of the elements at the positions in an {@code IntList}, which is already filled. */
    default Elements select(Code code, Expr positions) {
        return derive(
                type(),
                code.let("length", Exprs.invoke(positions, "size")),
                index -> get(code.let("position", Exprs.invoke(positions, "get", index))));
    }
}
