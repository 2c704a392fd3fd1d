package dev.sinter.engine.function.math;

import static dev.sinter.ErrorCondition.ARITHMETIC_OVERFLOW;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.DataType;

/** Writes and reads numbers and bytes in other bases. */
public final class Radixes {
    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    /** A sign and 64 binary digits. */
    private static final int LONGEST = Long.SIZE + 1;

    private Radixes() {}

    @SqlFunction(name = "bin", signature = "(bigint) -> string", doc = "An integer in binary, in two's complement.")
    public static Slice bin(long value, Slice result) {
        return printBits(value, 1, result);
    }

    @SqlFunction(
            name = "hex",
            signature = "(bigint or binary or string) -> string",
            doc = "An integer, in two's complement, or bytes in hexadecimal.")
    static Term hex(Invocation call) {
        DataType given = call.arity(1).argument(0).type();
        boolean number = Types.isNumeric(given);
        DataType type = number ? DataType.BIGINT : given.equals(DataType.BINARY) ? given : DataType.STRING;
        MethodCall method = call.method(Radixes.class, number ? "hexOfInteger" : "hexOfBytes");
        return call.apply(method.failing(!number), DataType.STRING, call.argument(0, type));
    }

    public static Slice hexOfInteger(long value, Slice result) {
        return printBits(value, 4, result);
    }

    public static Slice hexOfBytes(Slice value, Slice result) {
        byte[] text = result.allocate(2L * value.length());
        for (int i = 0; i < value.length(); i++) {
            text[2 * i] = (byte) DIGITS.charAt(value.byteAt(i) >> 4 & 0xF);
            text[2 * i + 1] = (byte) DIGITS.charAt(value.byteAt(i) & 0xF);
        }
        return result;
    }

    @SqlFunction(
            name = "unhex",
            signature = "(string) -> binary",
            doc = "The bytes that hexadecimal digits stand for, or null if there is any other character.")
    public static Slice unhex(Slice text, Slice result, Outcome outcome) {
        byte[] bytes = result.allocate((text.length() + 1) / 2);
        int padding = text.length() % 2;
        int pair = 0;
        for (int i = 0; i < text.length(); i++) {
            int digit = digit(text.byteAt(i), 16);
            if (digit < 0) {
                return outcome.none(result);
            }
            pair = pair << 4 | digit;
            bytes[(i + padding) / 2] = (byte) pair;
        }
        return result;
    }

    @SqlFunction(
            name = "conv",
            signature = "(string, from int, to int) -> string",
            doc =
                    "A 64-bit integer's digits in another base from 2 to 36: unsigned, or signed if that base is negative.")
    static Term conv(Invocation call) {
        return call.arity(3)
                .apply(
                        call.method(Radixes.class, "convert")
                                .with(call.ansi())
                                .raising(false)
                                .failing(call.ansi()),
                        DataType.STRING,
                        call.argument(0, DataType.STRING),
                        call.argument(1, DataType.INT),
                        call.argument(2, DataType.INT));
    }

    public static Slice convert(Slice text, int from, int to, boolean checked, Slice result, Outcome outcome) {
        int start = 0;
        while (start < text.length() && text.byteAt(start) == ' ') {
            start++;
        }
        if (start == text.length() || !isBase(from) || !isBase(Math.abs(to))) {
            return outcome.none(result);
        }
        boolean negative = text.byteAt(start) == '-';
        long value = readUnsigned(text, negative ? start + 1 : start, from, checked);
        if (to < 0) {
            return print(Math.abs(value), -to, negative || value < 0, result);
        }
        return print(!negative ? value : value < 0 ? -1 : -value, to, false, result);
    }

    /** Reads up to the first character that is no digit. Unless it is checked, too large a number sets all 64 bits. */
    private static long readUnsigned(Slice text, int start, int base, boolean checked) {
        long value = 0;
        for (int at = start; at < text.length(); at++) {
            int digit = digit(text.byteAt(at), base);
            if (digit < 0) {
                break;
            }
            long shifted = value * base;
            boolean overflows = value < 0 || Math.multiplyHigh(value, base) != 0;
            value = shifted + digit;
            if (overflows || Long.compareUnsigned(value, shifted) < 0) {
                if (checked) {
                    throw new SinterException(
                            ARITHMETIC_OVERFLOW, "A number given to conv has more than 64 bits. Convert it in parts.");
                }
                return -1;
            }
        }
        return value;
    }

    private static Slice print(long unsigned, int base, boolean minus, Slice result) {
        byte[] text = result.allocate(LONGEST);
        int at = LONGEST;
        long rest = unsigned;
        do {
            long quotient = Long.divideUnsigned(rest, base);
            text[--at] = (byte) DIGITS.charAt((int) (rest - quotient * base));
            rest = quotient;
        } while (rest != 0);
        if (minus) {
            text[--at] = '-';
        }
        return result.set(text, at, LONGEST - at);
    }

    private static Slice printBits(long value, int bitsPerDigit, Slice result) {
        int count = (Long.SIZE - Long.numberOfLeadingZeros(value | 1) + bitsPerDigit - 1) / bitsPerDigit;
        byte[] text = result.allocate(count);
        for (int i = 0; i < count; i++) {
            text[count - 1 - i] =
                    (byte) DIGITS.charAt((int) (value >>> (i * bitsPerDigit)) & ((1 << bitsPerDigit) - 1));
        }
        return result;
    }

    private static boolean isBase(int base) {
        return base >= Character.MIN_RADIX && base <= Character.MAX_RADIX;
    }

    private static int digit(byte character, int base) {
        return character < 0 ? -1 : Character.digit(character, base);
    }
}
