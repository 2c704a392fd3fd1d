package dev.sinter.engine.function.text;

import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Slice;
import java.util.Arrays;

/** The Base32 of RFC 4648. */
public final class Base32 {
    private static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
    private static final int DIGIT_BITS = 5;

    private Base32() {}

    @SqlFunction(
            name = "to_base32",
            signature = "(binary) -> string",
            doc = "The bytes in Base32, with padding.",
            fails = true)
    public static Slice encode(Slice bytes, Slice result) {
        byte[] target = result.allocate((bytes.length() + 4L) / 5 * 8);
        int size = 0;
        int pending = 0;
        int bits = 0;
        for (int at = 0; at < bytes.length(); at++) {
            pending = pending << Byte.SIZE | (bytes.byteAt(at) & 0xFF);
            for (bits += Byte.SIZE; bits >= DIGIT_BITS; bits -= DIGIT_BITS) {
                target[size++] = (byte) DIGITS.charAt(pending >> (bits - DIGIT_BITS) & 0x1F);
            }
        }
        if (bits > 0) {
            target[size++] = (byte) DIGITS.charAt(pending << (DIGIT_BITS - bits) & 0x1F);
        }
        Arrays.fill(target, size, result.length(), (byte) '=');
        return result;
    }

    @SqlFunction(
            name = "from_base32",
            signature = "(string) -> binary",
            doc =
                    "The bytes that Base32 text stands for, up to its first =. Characters outside its alphabet are passed over.")
    public static Slice decode(Slice text, Slice result) {
        result.clear();
        int pending = 0;
        int bits = 0;
        for (int at = 0; at < text.length() && text.byteAt(at) != '='; at++) {
            int next = text.byteAt(at);
            int digit = next >= 'a' && next <= 'z' ? next - 'a' : DIGITS.indexOf(next);
            if (digit >= 0) {
                pending = pending << DIGIT_BITS | digit;
                bits += DIGIT_BITS;
                if (bits >= Byte.SIZE) {
                    bits -= Byte.SIZE;
                    result.append(pending >> bits);
                }
            }
        }
        // No encoder leaves one digit alone in its group. Spark makes a byte of it, from the bits that it has.
        return bits == DIGIT_BITS ? result.append(pending >> 2) : result;
    }
}
