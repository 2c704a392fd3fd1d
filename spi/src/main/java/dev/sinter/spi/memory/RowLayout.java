package dev.sinter.spi.memory;

import dev.sinter.spi.vector.PhysicalType;
import dev.sinter.types.DataType;
import dev.sinter.types.DecimalType;

/**
 * The arithmetic of the binary row format. All numbers are little-endian, and all padding is zero.
 *
 * <ul>
 *   <li>A row or struct is its null bits, in whole words; a word for each field; then the fields' variable parts.
 *   <li>An array is a word with its length; its null bits; its elements at their own width, padded to a word; then the
 *       elements' variable parts.
 *   <li>A map is a word with the size of its array of keys; that array; then the array of values.
 *   <li>The slot of a variable part holds its offset from the start of the row or array in the high half, and its size
 *       in the low half. Each part is padded to a word. The slot of a null is zero.
 *   <li>A decimal of up to 18 digits is its unscaled long. A wider one is a variable part, the shortest big-endian two's
 *       complement of its unscaled value. In a row or struct it always takes 16 bytes, and keeps its offset when null.
 *   <li>A calendar interval is a variable part of its months, days and microseconds, in 4, 4 and 8 bytes. A variant is
 *       one of the size of its value, in 4 bytes, that value and its metadata.
 * </ul>
 */
public final class RowLayout {
    /** The bytes in a word. */
    public static final int WORD = 8;
    /** The most digits of a decimal that is stored as a long. */
    public static final int MAX_LONG_DIGITS = PhysicalType.MAX_LONG_DIGITS;
    /** The bytes that a row sets aside for a wider decimal. */
    public static final int WIDE_DECIMAL_BYTES = 16;

    private RowLayout() {}

    /** Returns the bytes taken by the null bits of {@code count} fields or elements. */
    public static int nullBytes(int count) {
        return ((count + 63) >>> 6) * WORD;
    }

    /** Returns the offset of a field's slot in a row of {@code fieldCount} fields. */
    public static int slotOffset(int fieldCount, int index) {
        return nullBytes(fieldCount) + index * WORD;
    }

    /** Returns the offset of the first element in an array of {@code length}. */
    public static int arrayHeaderBytes(int length) {
        return WORD + nullBytes(length);
    }

    /** Returns {@code bytes} rounded up to whole words. */
    public static long padded(long bytes) {
        return (bytes + WORD - 1) & -WORD;
    }

    /** Returns the bytes that an element of this type takes in the fixed part of an array. */
    public static int elementWidth(DataType type) {
        return PhysicalType.of(type).elementWidth();
    }

    /** Returns whether this is a decimal of too many digits for a long. */
    public static boolean isWideDecimal(DataType type) {
        return type instanceof DecimalType decimal && decimal.precision() > MAX_LONG_DIGITS;
    }

    /** Returns whether a value of this type lies in a variable part, and not in its slot. */
    public static boolean isVariable(DataType type) {
        return PhysicalType.of(type).isVariable();
    }
}
