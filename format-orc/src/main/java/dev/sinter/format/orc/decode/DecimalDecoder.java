package dev.sinter.format.orc.decode;

import dev.sinter.files.io.DamageException;
import dev.sinter.format.orc.file.Positions;
import dev.sinter.format.orc.file.StreamInput;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DecimalType;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/**
 * Unscaled decimals at one scale, made from varints of any length that each have a scale of their own. Only a value that
 * must be rounded, or that may not fit its type, goes through {@link BigDecimal}.
 */
public final class DecimalDecoder implements LongDecoder {
    /** No writer goes far past 128 bits or 38 digits; these only stop a damaged stream. */
    private static final int MAX_BITS = 512;

    private static final int MAX_SCALE = 200;

    /** Reading one value in so many costs about as much as reading them all. */
    private static final int SPARSE = 6;

    private static final long[] POWERS_OF_TEN = powersOfTen();

    private final StreamInput digits;
    private final LongDecoder scaleDecoder;
    private final DecimalType type;

    /** For a type of up to 18 digits, and each stored scale up to its own: what a value is multiplied by, and must be below. */
    private final long[] factorByScale;

    private final long[] boundByScale;
    private long[] scales = {};

    public DecimalDecoder(StreamInput digits, LongDecoder scaleDecoder, DecimalType type) {
        this.digits = digits;
        this.scaleDecoder = scaleDecoder;
        this.type = type;
        int scaleCount = RowLayout.isWideDecimal(type) ? 0 : type.scale() + 1;
        this.factorByScale = new long[scaleCount];
        this.boundByScale = new long[scaleCount];
        for (int scale = 0; scale < scaleCount; scale++) {
            factorByScale[scale] = POWERS_OF_TEN[type.scale() - scale];
            boundByScale[scale] = POWERS_OF_TEN[type.precision() - type.scale() + scale];
        }
    }

    private static long[] powersOfTen() {
        long[] powers = new long[RowLayout.MAX_LONG_DIGITS + 1];
        powers[0] = 1;
        for (int i = 1; i < powers.length; i++) {
            powers[i] = powers[i - 1] * 10;
        }
        return powers;
    }

    /** Multiplies a 128-bit integer by a power of ten. The product must fit. */
    private static void scaleUp(long[] highs, long[] lows, int index, int exponent) {
        for (int left = exponent; left > 0; left -= RowLayout.MAX_LONG_DIGITS) {
            long factor = POWERS_OF_TEN[Math.min(left, RowLayout.MAX_LONG_DIGITS)];
            long low = lows[index];
            highs[index] = highs[index] * factor + Math.multiplyHigh(low, factor) + (low >> 63 & factor);
            lows[index] = low * factor;
        }
    }

    /** Reads decimals of up to 18 digits. */
    @Override
    public void read(long[] values, int count) throws IOException {
        readScales(count);
        for (int next = 0; next < count; ) {
            int end = Varints.read(digits, values, next, count);
            rescale(values, next, end);
            if (end < count) {
                values[end] = exact(readBig(), scales[end]).longValue();
            }
            next = end + 1;
        }
    }

    @Override
    public void read(long[] values, int count, Picks picks) throws IOException {
        if (picks.size() > count / SPARSE) {
            LongDecoder.super.read(values, count, picks);
            return;
        }
        makeRoomForScales(count);
        scaleDecoder.read(scales, count, picks);
        int[] indexes = picks.indexes();
        int passed = 0;
        for (int i = 0; i < picks.size(); i++) {
            Varints.skip(digits, indexes[i] - passed);
            passed = indexes[i] + 1;
            if (Varints.read(digits, values, i, i + 1) == i) {
                values[i] = exact(readBig(), scales[i]).longValue();
                scales[i] = type.scale();
            }
        }
        Varints.skip(digits, count - passed);
        rescale(values, 0, picks.size());
    }

    private void rescale(long[] values, int from, int to) throws DamageException {
        for (int i = rescaleWhileExact(values, from, to); i < to; i = rescaleWhileExact(values, i + 1, to)) {
            values[i] = exact(BigInteger.valueOf(values[i]), scales[i]).longValue();
        }
    }

    /** Returns the index of the first value that must be rounded or is too large, or {@code to}. The loop makes no call. */
    private int rescaleWhileExact(long[] values, int from, int to) {
        long[] stored = scales;
        long[] factors = factorByScale;
        long[] bounds = boundByScale;
        for (int i = from; i < to; i++) {
            long scale = stored[i];
            long value = values[i];
            if (scale < 0 || scale >= bounds.length) {
                return i;
            }
            long bound = bounds[(int) scale];
            if (value >= bound || value <= -bound) {
                return i;
            }
            values[i] = value * factors[(int) scale];
        }
        return to;
    }

    /** Returns whether a value still has at most {@code precision} digits once {@code shift} zeros are put after it. */
    private static boolean fits(long value, long shift, int precision) {
        long room = precision - shift;
        return (shift | room) >= 0 && (room > RowLayout.MAX_LONG_DIGITS || Math.abs(value) < POWERS_OF_TEN[(int) room]);
    }

    /** Reads decimals of any precision, as the halves of 128-bit integers. */
    public void read(long[] highs, long[] lows, int count) throws IOException {
        readScales(count);
        for (int next = 0; next < count; ) {
            int end = Varints.read(digits, lows, next, count);
            for (int i = next; i < end; i++) {
                long shift = type.scale() - scales[i];
                if (fits(lows[i], shift, type.precision())) {
                    highs[i] = lows[i] >> 63;
                    scaleUp(highs, lows, i, (int) shift);
                } else {
                    split(exact(BigInteger.valueOf(lows[i]), scales[i]), highs, lows, i);
                }
            }
            if (end < count && !readWide(highs, lows, end)) {
                split(exact(readBig(), scales[end]), highs, lows, end);
            }
            next = end + 1;
        }
    }

    private static void split(BigInteger value, long[] highs, long[] lows, int index) {
        highs[index] = value.shiftRight(Long.SIZE).longValue();
        lows[index] = value.longValue();
    }

    private void readScales(int count) throws IOException {
        makeRoomForScales(count);
        scaleDecoder.read(scales, count);
    }

    private void makeRoomForScales(int count) {
        if (scales.length < count) {
            scales = new long[count + count / 4 + SPARE_SLOTS];
        }
    }

    /** Reads the next value in 128-bit arithmetic, if its length shows that it fits the type. */
    private boolean readWide(long[] highs, long[] lows, int index) throws IOException {
        long shift = type.scale() - scales[index];
        if (shift < 0 || shift > type.precision()) {
            return false;
        }
        // A varint of n bytes is at most 2^(7n - 1) in size, and 2^3.32 is less than ten.
        int safeSize = (int) (((type.precision() - shift) * 332 / 100 + 1) / 7);
        digits.fill(safeSize);
        long high = 0;
        long low = 0;
        for (int i = 0; i < Math.min(safeSize, digits.available()); i++) {
            byte next = digits.bytes()[digits.position() + i];
            long seven = next & 0x7f;
            int bit = 7 * i;
            low |= bit < Long.SIZE ? seven << bit : 0;
            high |= bit < Long.SIZE ? seven >>> 1 >>> (63 - bit) : seven << (bit - Long.SIZE);
            if (next >= 0) {
                long sign = -(low & 1);
                highs[index] = (high >>> 1) ^ sign;
                lows[index] = (low >>> 1 | high << 63) ^ sign;
                scaleUp(highs, lows, index, (int) shift);
                digits.advance(i + 1);
                return true;
            }
        }
        return false;
    }

    private BigInteger readBig() throws IOException {
        BigInteger zigzag = BigInteger.ZERO;
        for (int shift = 0; shift <= MAX_BITS; shift += 7) {
            int next = digits.readByte();
            zigzag = zigzag.or(BigInteger.valueOf(next & 0x7f).shiftLeft(shift));
            if (next < 0x80) {
                return zigzag.testBit(0) ? zigzag.shiftRight(1).not() : zigzag.shiftRight(1);
            }
        }
        throw new DamageException("a decimal has an impossible length");
    }

    private BigInteger exact(BigInteger unscaled, long scale) throws DamageException {
        if (scale < -MAX_SCALE || scale > MAX_SCALE) {
            throw new DamageException("a decimal has an impossible scale");
        }
        BigDecimal value = new BigDecimal(unscaled, (int) scale).setScale(type.scale(), RoundingMode.HALF_UP);
        if (value.precision() > type.precision()) {
            throw new DamageException("it holds " + value.toPlainString() + " in a column of type " + type);
        }
        return value.unscaledValue();
    }

    @Override
    public void skip(long count) throws IOException {
        Varints.skip(digits, count);
        scaleDecoder.skip(count);
    }

    @Override
    public void seek(Positions positions) throws IOException {
        digits.seek(positions);
        scaleDecoder.seek(positions);
    }
}
