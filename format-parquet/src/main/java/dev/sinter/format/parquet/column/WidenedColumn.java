package dev.sinter.format.parquet.column;

import dev.sinter.files.schema.Widening;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.DataType;
import java.io.IOException;
import java.math.BigInteger;

/** Exact numbers that the table has as doubles or as decimals of more digits, because another of its files does. */
final class WidenedColumn implements ColumnReader {
    private final ColumnReader stored;
    private final Vector vector;

    /** The power of ten that the table's scale adds. */
    private final long factorHigh;

    private final long factorLow;
    private int capacity;

    WidenedColumn(ColumnReader stored, DataType from, DataType to) {
        BigInteger factor = BigInteger.TEN.pow(Widening.scale(to) - Widening.scale(from));
        this.stored = stored;
        this.vector = Widening.isFloating(to)
                ? new DoubleVector()
                : RowLayout.isWideDecimal(to) ? new WideDecimalVector() : new LongVector();
        this.factorHigh = factor.shiftRight(Long.SIZE).longValue();
        this.factorLow = factor.longValue();
    }

    @Override
    public Vector vector() {
        return vector;
    }

    @Override
    public void assemble(int slots) throws IOException {
        stored.assemble(slots);
        Vector source = stored.vector();
        vector.setNulls(source.hasNulls(), source.nulls());
        capacity = capacity < slots ? ColumnReader.capacityFor(slots) : capacity;
        if (vector instanceof WideDecimalVector decimals) {
            scaleWide(source, decimals, slots);
        } else if (vector instanceof DoubleVector doubles) {
            convert(((LongVector) source).values(), doubles, slots);
        } else {
            long[] values = ((LongVector) source).values();
            for (int i = 0; i < slots; i++) {
                values[i] *= factorLow;
            }
            ((LongVector) vector).setValues(values);
        }
    }

    private void convert(long[] source, DoubleVector target, int slots) {
        if (target.values().length < slots) {
            target.setValues(new double[capacity]);
        }
        for (int i = 0; i < slots; i++) {
            target.values()[i] = (double) source[i];
        }
    }

    /** The table's type holds every product, so only the low 128 bits are worked out. */
    private void scaleWide(Vector source, WideDecimalVector target, int slots) {
        if (target.highs().length < slots) {
            target.setValues(new long[capacity], new long[capacity]);
        }
        long[] highs = source instanceof WideDecimalVector wide ? wide.highs() : null;
        long[] lows = source instanceof WideDecimalVector wide ? wide.lows() : ((LongVector) source).values();
        for (int i = 0; i < slots; i++) {
            long low = lows[i];
            long high = highs == null ? low >> 63 : highs[i];
            long carry = Math.multiplyHigh(low, factorLow) + (low >> 63 & factorLow) + (factorLow >> 63 & low);
            target.highs()[i] = high * factorLow + low * factorHigh + carry;
            target.lows()[i] = low * factorLow;
        }
    }
}
