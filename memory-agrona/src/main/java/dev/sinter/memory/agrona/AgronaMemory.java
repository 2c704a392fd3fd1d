package dev.sinter.memory.agrona;

import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.Row;
import dev.sinter.SinterException;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.input.InputAdapter;
import dev.sinter.spi.memory.MemoryProvider;
import dev.sinter.spi.memory.PagePool;
import dev.sinter.spi.memory.ReusableRow;
import dev.sinter.spi.memory.RowBuffer;
import dev.sinter.spi.memory.RowEncoder;
import dev.sinter.types.StructType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.function.LongConsumer;
import org.agrona.concurrent.UnsafeBuffer;
import org.jspecify.annotations.Nullable;

/** Row memory on Agrona buffers. */
public final class AgronaMemory implements MemoryProvider {
    /** For {@link java.util.ServiceLoader}. */
    public AgronaMemory() {}

    @Override
    public Class<? extends RowBuffer> bufferClass() {
        return AgronaRowBuffer.class;
    }

    @Override
    public void exportTo(Module generated) {
        AgronaRowBuffer.class.getModule().addExports(AgronaRowBuffer.class.getPackageName(), generated);
    }

    @Override
    public RowBuffer newBuffer(LongConsumer reserve) {
        requireLittleEndian();
        return new AgronaRowBuffer(reserve);
    }

    @Override
    public PagePool newPagePool(int pageBytes, int mostIdle) {
        return new AgronaPagePool(pageBytes, mostIdle);
    }

    @Override
    public Row trusted(StructType schema, byte[] bytes, int offset, int length) {
        return new UnsafeRow(schema, new UnsafeBuffer(bytes), offset, length);
    }

    @Override
    public ReusableRow newReusableRow(StructType schema) {
        return new MovableRow(schema);
    }

    @Override
    public Row wrap(StructType schema, ByteBuffer bytes) {
        requireLittleEndian();
        UnsafeBuffer memory = new UnsafeBuffer(bytes, bytes.position(), bytes.remaining());
        RowValidator.validate(schema, memory);
        return new BorrowedRow(schema, memory);
    }

    @Override
    public Row encode(StructType schema, List<? extends @Nullable Object> values) {
        RowBuffer buffer = newBuffer();
        newEncoder(schema, Need.ALL, List.of()).encode(values, buffer);
        return trusted(schema, buffer.array(), 0, buffer.size());
    }

    @Override
    public RowEncoder newEncoder(StructType schema, Need need, List<InputAdapter> adapters) {
        return new ObjectEncoder(schema, need, adapters);
    }

    private static void requireLittleEndian() {
        if (ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN) {
            throw new SinterException(
                    UNSUPPORTED_FEATURE, "Rows need a little-endian processor, such as x86-64 or AArch64.");
        }
    }
}
