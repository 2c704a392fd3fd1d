package dev.sinter.files.columnar;

import dev.sinter.files.schema.Widening;
import dev.sinter.spi.vector.DoubleVector;
import dev.sinter.spi.vector.LongVector;
import dev.sinter.spi.vector.Vector;
import dev.sinter.spi.vector.WideDecimalVector;
import dev.sinter.types.DataType;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Turns a file's exact numbers into the doubles, or the decimals of more digits, that its table has. */
public final class VectorWidener {
    private final Vector vector;

    /** The power of ten that the table's scale adds. */
    private final long factorHigh;

    private final long factorLow;

    public VectorWidener(DataType from, DataType to) {
        BigInteger factor = BigInteger.TEN.pow(Widening.scale(to) - Widening.scale(from));
        this.vector = Vector.of(to);
        this.factorHigh = factor.shiftRight(Long.SIZE).longValue();
        this.factorLow = factor.longValue();
    }

    /** Returns the vector that every batch is widened into. Its nulls are the caller's to set. */
    public Vector vector() {
        return vector;
    }

    /** Widens integers or short decimals. The array may be changed, and kept. */
    public void widen(long[] values, int slots) {
        if (vector instanceof LongVector longs) {
            for (int i = 0; i < slots; i++) {
                values[i] *= factorLow;
            }
            longs.setValues(values);
        } else if (vector instanceof DoubleVector doubles) {
            if (doubles.values().length < slots) {
                doubles.setValues(new double[values.length]);
            }
            double[] target = doubles.values();
            for (int i = 0; i < slots; i++) {
                target[i] = (double) values[i];
            }
        } else {
            multiply(null, values, slots);
        }
    }

    public void widen(WideDecimalVector source, int slots) {
        multiply(source.highs(), source.lows(), slots);
    }

    /** The table's type holds every product, so only the low 128 bits are worked out. */
    private void multiply(long @Nullable [] highs, long[] lows, int slots) {
        WideDecimalVector target = (WideDecimalVector) vector;
        if (target.highs().length < slots) {
            target.setValues(new long[lows.length], new long[lows.length]);
        }
        for (int i = 0; i < slots; i++) {
            long low = lows[i];
            long high = highs == null ? low >> 63 : highs[i];
            long carry = Math.multiplyHigh(low, factorLow) + (low >> 63 & factorLow) + (factorLow >> 63 & low);
            target.highs()[i] = high * factorLow + low * factorHigh + carry;
            target.lows()[i] = low * factorLow;
        }
    }
}
