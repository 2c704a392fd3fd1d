package dev.sinter.engine.external;

import static dev.sinter.ErrorCondition.EXPRESSION_ENCODING_FAILED;

import dev.sinter.SinterException;
import dev.sinter.spi.input.FieldReader;
import dev.sinter.spi.input.InputAdapter;
import dev.sinter.spi.input.WantedFields;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Reads the objects of a class through a function that the application gave. */
public record AccessorAdapter<T>(Class<T> type, BiFunction<? super T, String, ? extends @Nullable Object> accessor)
        implements InputAdapter {
    @Override
    public @Nullable FieldReader readerOf(Class<?> given, WantedFields wanted) {
        if (!type.isAssignableFrom(given)) {
            return null;
        }
        return struct -> {
            @Nullable Object[] values = new Object[wanted.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = get(type.cast(struct), wanted.field(i).name());
            }
            return values;
        };
    }

    private @Nullable Object get(T struct, String field) {
        try {
            return accessor.apply(struct, field);
        } catch (RuntimeException thrown) {
            throw new SinterException(
                    EXPRESSION_ENCODING_FAILED,
                    "The accessor of " + type.getName() + " threw " + thrown + " for the field `" + field + "`.",
                    thrown);
        }
    }
}
