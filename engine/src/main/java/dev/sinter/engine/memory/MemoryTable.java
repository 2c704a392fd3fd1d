package dev.sinter.engine.memory;

import dev.sinter.SinterException;
import dev.sinter.engine.external.InputRules;
import dev.sinter.internal.text.Nesting;
import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.memory.RowBuffer;
import dev.sinter.spi.memory.RowEncoder;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.LongConsumer;

/** An immutable table of a caller's rows. Each run of rows is a split of one batch. */
public final class MemoryTable implements Table {
    private static final int SPLIT_ROWS = 8192;

    private final StructType schema;
    private final List<Split> splits = new ArrayList<>();
    private long rows;

    /** Copies rows, each of which may be whatever an evaluator takes but bytes and JSON. */
    public MemoryTable(StructType schema, Iterable<?> values, InputRules inputs) {
        this.schema = schema;
        RowEncoder encoder = inputs.newEncoder(schema, Need.ALL);
        RowBuffer buffer = inputs.memory().newBuffer();
        List<byte[]> pending = new ArrayList<>();
        for (Object value : values) {
            buffer.truncate(0);
            try {
                encoder.encode(value, buffer);
            } catch (SinterException error) {
                throw new SinterException(
                        error.condition(), "In the row at index " + rows + ": " + error.problem(), error);
            }
            pending.add(Arrays.copyOf(buffer.array(), buffer.size()));
            if (++rows % SPLIT_ROWS == 0) {
                addSplit(pending);
            }
        }
        addSplit(pending);
    }

    private void addSplit(List<byte[]> pending) {
        int size = pending.size();
        StructVector columns;
        try {
            VectorBuilder.Structs builder = VectorBuilder.ofRows(schema);
            pending.forEach(row -> builder.addRow(row, 0));
            columns = builder.vector();
        } catch (StackOverflowError tooDeep) {
            throw Nesting.outOfStack("The schema", tooDeep);
        }
        pending.clear();
        splits.add(bytesRead -> new BatchReader() {
            private int unread = size;

            @Override
            public int next() {
                int batch = unread;
                unread = 0;
                return batch;
            }

            @Override
            public StructVector columns() {
                return columns;
            }

            @Override
            public void close() {}
        });
    }

    @Override
    public StructType schema() {
        return schema;
    }

    @Override
    public long estimatedRows() {
        return rows;
    }

    @Override
    public List<Split> splits(ScanRequest request, LongConsumer bytesRead) {
        return Collections.unmodifiableList(splits);
    }
}
