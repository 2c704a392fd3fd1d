package dev.sinter.format.orc.decode;

import dev.sinter.format.orc.file.DamageException;
import dev.sinter.format.orc.file.Positions;
import dev.sinter.format.orc.file.StreamInput;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DecimalType;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Unscaled decimals at one scale, made from varints of any length that each have a scale of their own. */
public final class DecimalDecoder implements LongDecoder {
    private static final long CONTINUATION_BITS = 0x8080808080808080L;
    /** No writer exceeds 128 bits by much; this only stops a damaged stream. */
    private static final int MAX_BITS = 512;

    private static final int MAX_SCALE = 200;
    private static final long[] POWERS_OF_TEN = powersOfTen();

    private final StreamInput digits;
    private final LongDecoder scaleDecoder;
    private final DecimalType type;
    private long[] scales = {};

    public DecimalDecoder(StreamInput digits, LongDecoder scaleDecoder, DecimalType type) {
        this.digits = digits;
        this.scaleDecoder = scaleDecoder;
        this.type = type;
    }

    private static long[] powersOfTen() {
        long[] powers = new long[RowLayout.MAX_LONG_DIGITS + 1];
        powers[0] = 1;
        for (int i = 1; i < powers.length; i++) {
            powers[i] = powers[i - 1] * 10;
        }
        return powers;
    }

    public static long powerOfTen(int exponent) {
        return POWERS_OF_TEN[exponent];
    }

    /** Reads decimals of up to 18 digits. */
    @Override
    public void read(long[] values, int count) throws IOException {
        readScales(count);
        for (int i = readShort(values, 0, count); i < count; i = readShort(values, i + 1, count)) {
            values[i] = readAny(scales[i]).longValue();
        }
    }

    /** Reads decimals of any precision, as the halves of 128-bit integers. */
    public void read(long[] highs, long[] lows, int count) throws IOException {
        readScales(count);
        for (int i = 0; i < count; i++) {
            for (int end = readShort(lows, i, count); i < end; i++) {
                highs[i] = lows[i] >> 63;
            }
            if (i < count) {
                readWide(highs, lows, i);
            }
        }
    }

    private void readScales(int count) throws IOException {
        if (scales.length < count) {
            scales = new long[count + count / 4 + SPARE_SLOTS];
        }
        scaleDecoder.read(scales, count);
    }

    /**
     * Reads values for as long as each has at most eight bytes, which are at hand, and comes to at most 18 digits.
     * Returns the index of the first that does not.
     */
    private int readShort(long[] values, int from, int to) {
        byte[] bytes = digits.bytes();
        int position = digits.position();
        int limit = position + digits.available();
        int scale = type.scale();
        int precision = Math.min(type.precision(), RowLayout.MAX_LONG_DIGITS);
        int i = from;
        for (; i < to; i++) {
            long word = Words.littleEndian(bytes, position);
            long stops = ~word & CONTINUATION_BITS;
            int next = position + (Long.numberOfTrailingZeros(stops) >>> 3) + 1;
            long value = RunDecoder.unzigzag(joinSevens(word & (stops ^ (stops - 1))));
            long shift = scale - scales[i];
            if (stops == 0
                    || next > limit
                    || shift < 0
                    || shift > precision
                    || Math.abs(value) >= POWERS_OF_TEN[precision - (int) shift]) {
                break;
            }
            values[i] = value * POWERS_OF_TEN[(int) shift];
            position = next;
        }
        digits.advance(position - digits.position());
        return i;
    }

    /** Joins the low seven bits of each byte. */
    private static long joinSevens(long word) {
        long pairs = (word & 0x007f007f007f007fL) | (word & 0x7f007f007f007f00L) >>> 1;
        long fours = (pairs & 0x00003fff00003fffL) | (pairs & 0x3fff00003fff0000L) >>> 2;
        return (fours & 0x000000000fffffffL) | (fours & 0x0fffffff00000000L) >>> 4;
    }

    /** Reads one value in 128-bit arithmetic if it surely fits the type, which spares nearly all a BigInteger. */
    private void readWide(long[] highs, long[] lows, int index) throws IOException {
        long shift = type.scale() - scales[index];
        // A varint of n bytes is below 2^(7n - 1), and 2^3.32 is less than ten.
        int safeBytes = (int) (((type.precision() - shift) * 332 / 100 + 1) / 7);
        if (shift >= 0 && shift <= type.precision()) {
            digits.fill(safeBytes);
            byte[] bytes = digits.bytes();
            int start = digits.position();
            long high = 0;
            long low = 0;
            for (int i = 0, size = Math.min(safeBytes, digits.available()); i < size; i++) {
                long seven = bytes[start + i] & 0x7f;
                int bit = 7 * i;
                low |= bit < Long.SIZE ? seven << bit : 0;
                high |= bit < Long.SIZE ? seven >>> 1 >>> (63 - bit) : seven << (bit - Long.SIZE);
                if (bytes[start + i] >= 0) {
                    long sign = -(low & 1);
                    highs[index] = (high >>> 1) ^ sign;
                    lows[index] = (low >>> 1 | high << 63) ^ sign;
                    scaleUp(highs, lows, index, (int) shift);
                    digits.advance(i + 1);
                    return;
                }
            }
        }
        BigInteger value = readAny(scales[index]);
        highs[index] = value.shiftRight(Long.SIZE).longValue();
        lows[index] = value.longValue();
    }

    /** Multiplies a 128-bit integer by a power of ten. The product must fit. */
    public static void scaleUp(long[] highs, long[] lows, int index, int exponent) {
        for (int left = exponent; left > 0; left -= RowLayout.MAX_LONG_DIGITS) {
            long factor = POWERS_OF_TEN[Math.min(left, RowLayout.MAX_LONG_DIGITS)];
            long low = lows[index];
            highs[index] = highs[index] * factor + Math.multiplyHigh(low, factor) + (low >> 63 & factor);
            lows[index] = low * factor;
        }
    }

    private BigInteger readAny(long scale) throws IOException {
        BigInteger zigzag = BigInteger.ZERO;
        int next = 0x80;
        for (int shift = 0; next >= 0x80; shift += 7) {
            if (shift > MAX_BITS || scale < -MAX_SCALE || scale > MAX_SCALE) {
                throw new DamageException("a decimal has an impossible length or scale");
            }
            next = digits.readByte();
            zigzag = zigzag.or(BigInteger.valueOf(next & 0x7f).shiftLeft(shift));
        }
        BigInteger unscaled = zigzag.testBit(0) ? zigzag.shiftRight(1).not() : zigzag.shiftRight(1);
        BigDecimal value = new BigDecimal(unscaled, (int) scale).setScale(type.scale(), RoundingMode.HALF_UP);
        if (value.precision() > type.precision()) {
            throw new DamageException("it holds " + value.toPlainString() + " in a column of type " + type);
        }
        return value.unscaledValue();
    }

    @Override
    public void skip(long count) throws IOException {
        for (long left = count; left > 0; ) {
            if (digits.readByte() < 0x80) {
                left--;
            }
        }
        scaleDecoder.skip(count);
    }

    @Override
    public void seek(Positions positions) throws IOException {
        digits.seek(positions);
        scaleDecoder.seek(positions);
    }
}
