package dev.sinter.spi.function;

import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.types.DataType;
import org.jspecify.annotations.Nullable;

/**
 * One call of a function, while its statement is compiled. Arguments are counted from 0. Only Sinter implements this
 * interface, and only {@link #name} may be used after the binder has returned.
 */
public interface CallSite {
    /** Returns the function's name. */
    String name();

    /** Returns the number of arguments. */
    int count();

    /** Throws {@code WRONG_NUM_ARGS} unless the number of arguments is in a range, and returns this call. */
    CallSite requireCount(int fewest, int most);

    /** Returns an argument's type, which after {@link #cast} is the one that it was cast to. A bare {@code NULL} is void. */
    DataType type(int index);

    /** Has an argument converted as SQL does implicitly, or throws {@code DATATYPE_MISMATCH}. Returns this call. */
    CallSite cast(int index, DataType type);

    /** Returns whether an argument is the same for all rows. */
    boolean isConstant(int index);

    /**
     * Returns the value of an argument, as {@link Row#get(int)} would give it, or throws {@code DATATYPE_MISMATCH} if it
     * is not constant. It still has its place in the row of arguments.
     */
    @Nullable
    Object constant(int index);

    /** Returns the error for an argument that is not what the function needs, such as {@code "an array"}. */
    SinterException mismatch(int index, String expected);
}
