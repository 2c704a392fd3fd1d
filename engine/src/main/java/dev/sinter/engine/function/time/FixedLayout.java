package dev.sinter.engine.function.time;

import dev.sinter.engine.runtime.Slice;
import java.util.Arrays;

/** Digits and fixed text, each at a known place, as in {@code 00/00/0000}. It does not change once it is built. */
final class FixedLayout {
    private static final long SIXES = 0x0606060606060606L;

    /** The layout with a zero for each digit. */
    private final Slice template = new Slice().clear();

    /** For each word of it, the bits that a text must share with it. */
    private long[] fixedBits = {};

    /** For each word, the bit that a digit would carry into if six were added and it were over nine. */
    private long[] carries = {};

    int length() {
        return template.length();
    }

    void addDigits(int count) {
        for (int i = 0; i < count; i++) {
            add('0', 0xF0, 0x10);
        }
    }

    void addText(Slice text) {
        for (int i = 0; i < text.length(); i++) {
            add(text.byteAt(i), 0xFF, 0);
        }
    }

    private void add(int character, long fixed, long carry) {
        int word = length() / Long.BYTES;
        if (word == fixedBits.length) {
            fixedBits = Arrays.copyOf(fixedBits, 2 * word + 1);
            carries = Arrays.copyOf(carries, 2 * word + 1);
        }
        int shift = length() % Long.BYTES * Byte.SIZE;
        fixedBits[word] |= fixed << shift;
        carries[word] |= carry << shift;
        template.append(character);
    }

    /** Returns whether a text starts with this layout. */
    boolean starts(Slice text) {
        long faults = text.length() < length() ? 1 : 0;
        for (int word = 0; word * Long.BYTES < length(); word++) {
            long difference = text.wordAt(word * Long.BYTES) ^ template.wordAt(word * Long.BYTES);
            faults |= (difference & fixedBits[word]) | ((difference + SIXES) & carries[word]);
        }
        return faults == 0;
    }

    /** Returns the number that two bytes make, which are known to be digits. */
    static int twoDigits(Slice text, int at) {
        return 10 * (text.byteAt(at) - '0') + text.byteAt(at + 1) - '0';
    }
}
