package dev.sinter.spi.function;

import dev.sinter.Row;
import dev.sinter.types.DataType;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The code of one call of a scalar function. Many threads run it at once. */
public interface ScalarFunction {
    /** Returns the type of the result. */
    DataType resultType();

    /**
     * Returns the result, as a Java value of the kind that {@link Row#get(int)} gives; a struct may be a list. It is not
     * called if an argument is null, and the result is then null. The same arguments must give the same result.
     *
     * @param arguments a row that is valid only until this returns
     */
    @Nullable
    Object apply(Row arguments);

    /** Returns the function with this type and this body. */
    static ScalarFunction of(DataType resultType, Function<Row, @Nullable Object> body) {
        return new ScalarFunction() {
            @Override
            public DataType resultType() {
                return resultType;
            }

            @Override
            public @Nullable Object apply(Row arguments) {
                return body.apply(arguments);
            }
        };
    }
}
