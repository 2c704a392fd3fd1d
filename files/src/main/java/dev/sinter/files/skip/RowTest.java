package dev.sinter.files.skip;

import dev.sinter.files.schema.VectorValues;
import dev.sinter.spi.vector.BytesVector;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.StructVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** Looks for a row of a batch that meets a condition. It stops at the first, so it costs little where many do. */
public final class RowTest {
    private final IntPredicate passes;

    public RowTest(Condition condition, StructVector columns) {
        this.passes = compile(condition, columns);
    }

    public boolean anyOf(int rows) {
        for (int row = 0; row < rows; row++) {
            if (passes.test(row)) {
                return true;
            }
        }
        return false;
    }

    private static IntPredicate compile(Condition condition, StructVector columns) {
        if (condition instanceof Condition.Test test) {
            // A field is flagged null wherever a struct above it is, so the leaf alone decides.
            Vector leaf = columns;
            for (int field : test.path()) {
                leaf = ((StructVector) leaf).child(field);
            }
            return compile(test, leaf);
        }
        boolean all = condition instanceof Condition.All;
        List<Condition> conditions =
                all ? ((Condition.All) condition).conditions() : ((Condition.Any) condition).conditions();
        IntPredicate[] parts = new IntPredicate[conditions.size()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = compile(conditions.get(i), columns);
        }
        return row -> {
            for (IntPredicate part : parts) {
                if (part.test(row) != all) {
                    return !all;
                }
            }
            return all;
        };
    }

    private static IntPredicate compile(Condition.Test test, Vector vector) {
        if (test instanceof Condition.Compare compare) {
            IntUnaryOperator order = order(vector, compare.value());
            return row -> !isNull(vector, row) && compare.accepts(order.applyAsInt(row));
        }
        if (test instanceof Condition.In in && vector instanceof LongVector longs) {
            long[] values = in.values().stream().mapToLong(Long.class::cast).toArray();
            return row -> !isNull(vector, row) && Arrays.binarySearch(values, longs.values()[row]) >= 0;
        }
        if (test instanceof Condition.In in) {
            IntUnaryOperator[] orders =
                    in.values().stream().map(value -> order(vector, value)).toArray(IntUnaryOperator[]::new);
            return row -> !isNull(vector, row) && search(orders, row);
        }
        boolean expected = ((Condition.Null) test).expected();
        return row -> isNull(vector, row) == expected;
    }

    private static boolean isNull(Vector vector, int row) {
        return vector.hasNulls() && vector.nulls()[row];
    }

    private static boolean search(IntUnaryOperator[] orders, int row) {
        int low = 0;
        int high = orders.length - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int order = orders[middle].applyAsInt(row);
            if (order == 0) {
                return true;
            } else if (order < 0) {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        return false;
    }

    /** Returns how the value in a row compares with a constant. */
    private static IntUnaryOperator order(Vector vector, Object value) {
        if (vector instanceof LongVector longs) {
            long number = (Long) value;
            return row -> Long.compare(longs.values()[row], number);
        }
        if (vector instanceof DoubleVector doubles) {
            double number = (Double) value;
            return row -> VectorValues.compareDoubles(doubles.values()[row], number);
        }
        if (vector instanceof BytesVector strings) {
            byte[] bytes = (byte[]) value;
            return row -> {
                int start = strings.starts()[row];
                return Arrays.compareUnsigned(
                        strings.arrays()[row], start, start + strings.lengths()[row], bytes, 0, bytes.length);
            };
        }
        WideDecimalVector decimals = (WideDecimalVector) vector;
        long high = ((BigInteger) value).shiftRight(Long.SIZE).longValue();
        long low = ((BigInteger) value).longValue();
        return row -> decimals.highs()[row] == high
                ? Long.compareUnsigned(decimals.lows()[row], low)
                : Long.compare(decimals.highs()[row], high);
    }
}
