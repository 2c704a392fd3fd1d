package dev.sinter.engine.function.provided;

import dev.sinter.Row;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.function.ScalarFunction;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.spi.memory.ReusableRow;
import dev.sinter.spi.memory.RowBuffer;
import dev.sinter.spi.memory.RowEncoder;
import dev.sinter.types.StructField;
import dev.sinter.types.StructType;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Carries one call's values between row bytes and a provider's code, for one thread. */
public final class RowBridge {
    private final String name;
    private final ReusableRow arguments;
    private final RowEncoder encoder;
    private final RowBuffer buffer;
    private final Slice result = new Slice();

    RowBridge(Binding binding) {
        this.name = binding.name();
        MemoryProvider memory = binding.definition().memory();
        this.arguments = memory.newReusableRow(binding.arguments());
        this.encoder = memory.newEncoder(
                StructType.of(StructField.of(name + "(...)", binding.resultType())), Need.ALL, List.of());
        this.buffer = memory.newBuffer();
    }

    /** Returns a row of one field with the function's result. */
    public Slice apply(ScalarFunction function, Slice row) {
        try {
            return encode(function.apply(view(row)));
        } catch (RuntimeException thrown) {
            throw Guarded.failure(name, thrown);
        }
    }

    public void add(ProvidedState state, Slice row) {
        state.add(view(row));
    }

    /** Returns a row of one field with the aggregate's result. */
    public Slice result(ProvidedState state) {
        return encode(state.result());
    }

    private Row view(Slice row) {
        arguments.pointTo(row.bytes(), row.offset(), row.length());
        return arguments;
    }

    private Slice encode(@Nullable Object value) {
        buffer.truncate(0);
        encoder.encode(Collections.singletonList(value), buffer);
        return result.set(buffer.array(), 0, buffer.size());
    }
}
