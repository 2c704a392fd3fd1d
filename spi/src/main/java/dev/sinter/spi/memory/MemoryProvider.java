package dev.sinter.spi.memory;

import dev.sinter.Row;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.input.InputAdapter;
import dev.sinter.types.StructType;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Supplies the memory of rows, and reads it. Found through {@link java.util.ServiceLoader}; thread-safe. */
public interface MemoryProvider {
    /** Returns the public final class of this provider's buffers, which generated code calls directly. */
    Class<? extends RowBuffer> bufferClass();

    /** Exports the package of {@link #bufferClass} to the module of some generated classes. */
    void exportTo(Module generated);

    /** Returns an empty buffer, which is cheap until it is written to. */
    default RowBuffer newBuffer() {
        return newBuffer(bytes -> {});
    }

    /** Returns an empty buffer that tells {@code reserve} of the bytes that it is about to grow by, which may refuse. */
    RowBuffer newBuffer(LongConsumer reserve);

    /** Returns a pool of pages of a size, which keeps at most so many of them idle. It is cheap until it is used. */
    PagePool newPagePool(int pageBytes, int mostIdle);

    /** Returns a row over bytes that Sinter wrote and that will never change. They are neither copied nor checked. */
    Row trusted(StructType schema, byte[] bytes, int offset, int length);

    /** Returns a row that can be pointed at one trusted row after another, without allocating. */
    ReusableRow newReusableRow(StructType schema);

    /**
     * Returns a row over the remaining bytes of a buffer on or off the heap, without copying them. Every offset, size
     * and length in them is checked first, at every depth.
     */
    Row wrap(StructType schema, ByteBuffer bytes);

    /** Returns the row of these plain Java values, which are of the classes that {@link Row#get} gives. */
    Row encode(StructType schema, List<? extends @Nullable Object> values);

    /**
     * Returns an encoder of the objects that a {@link dev.sinter.Evaluator} takes, which it reads by the rules of {@link
     * dev.sinter.spi.input.StructReader} and {@link dev.sinter.spi.input.ExternalValues}. What is not needed is not
     * touched, and may be written as null.
     */
    RowEncoder newEncoder(StructType schema, Need need, List<InputAdapter> adapters);
}
