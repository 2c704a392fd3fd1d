package org.example.source;

import dev.sinter.spi.format.BatchReader;
import dev.sinter.spi.format.Need;
import dev.sinter.spi.format.ScanFilter;
import dev.sinter.spi.format.ScanRequest;
import dev.sinter.spi.format.Split;
import dev.sinter.spi.format.Table;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.types.StructType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;

/** The numbers below a count, with their squares. It computes only the columns and rows that a query may want. */
record Squares(long count) implements Table {
    private static final int N = 0;
    private static final int SQUARE = 1;
    private static final int SPLIT_ROWS = 1 << 20;
    private static final int BATCH_ROWS = 1024;

    @Override
    public StructType schema() {
        return StructType.parse("n BIGINT, square BIGINT");
    }

    @Override
    public long estimatedRows() {
        return count;
    }

    @Override
    public List<Split> splits(ScanRequest request, LongConsumer bytesRead) {
        long end = endUnder(request.filter());
        List<Split> splits = new ArrayList<>();
        for (long n = 0; n < end; n += SPLIT_ROWS) {
            long start = n;
            splits.add(bytes -> new Reader(start, Math.min(end, start + SPLIT_ROWS), request.need()));
        }
        return splits;
    }

    /** Follows {@code n < constant}. The engine tests every row again, so any other filter can be ignored. */
    private long endUnder(ScanFilter filter) {
        if (filter instanceof ScanFilter.And and) {
            return and.conditions().stream().mapToLong(this::endUnder).min().orElse(count);
        }
        return filter instanceof ScanFilter.Compare test
                        && test.path().equals(List.of(N))
                        && test.comparison() == ScanFilter.Comparison.LESS
                ? Math.min(count, (Long) test.value())
                : count;
    }

    private static final class Reader implements BatchReader {
        private final LongVector numbers = new LongVector();
        private final LongVector squares = new LongVector();
        private final StructVector columns = new StructVector(new Vector[] {numbers, squares});
        private final boolean needsSquares;
        private final long end;
        private long next;

        Reader(long start, long end, Need need) {
            this.next = start;
            this.end = end;
            this.needsSquares = !need.part(SQUARE).isNothing();
            numbers.setValues(new long[BATCH_ROWS]);
            squares.setValues(new long[BATCH_ROWS]);
        }

        @Override
        public int next() {
            int rows = (int) Math.min(BATCH_ROWS, end - next);
            for (int i = 0; i < rows; i++, next++) {
                numbers.values()[i] = next;
                if (needsSquares) {
                    squares.values()[i] = Math.multiplyExact(next, next);
                }
            }
            return rows;
        }

        @Override
        public StructVector columns() {
            return columns;
        }

        @Override
        public void close() {}
    }
}
