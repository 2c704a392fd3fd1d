package dev.sinter.engine.function.text;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Heartbeat;
import dev.sinter.engine.runtime.Slice;
import java.util.Objects;

/**
 * Shows valid UTF-8 as the chars that {@code java.util.regex} reads. ASCII is read where it lies. Reading
 * checks for cancellation, which is the only way to stop a match that backtracks.
 */
final class Utf16View implements CharSequence {
    private final Heartbeat heartbeat;
    private final Slice text = new Slice();
    private boolean ascii;
    private int length;
    private char[] chars = {};
    /** For each char, and for the end, its position in the bytes. Both halves of a surrogate pair have the same. */
    private int[] positions = {};

    Utf16View(Cancellation cancellation) {
        this.heartbeat = new Heartbeat(cancellation::check);
    }

    Utf16View show(Slice newText, boolean isAscii) {
        text.set(newText, 0, newText.length());
        ascii = isAscii;
        length = isAscii ? text.length() : decode();
        return this;
    }

    private int decode() {
        if (positions.length <= text.length()) {
            chars = new char[text.length() + 16];
            positions = new int[chars.length];
        }
        int count = 0;
        for (int at = 0; at < text.length(); at = Utf8.next(text, at)) {
            positions[count] = at;
            positions[count + 1] = at;
            count += Character.toChars(Utf8.codePointAt(text, at), chars, count);
        }
        positions[count] = text.length();
        return count;
    }

    /** Returns the position in bytes of a char. */
    int positionOf(int index) {
        return ascii ? index : positions[index];
    }

    boolean isInsideCharacter(int index) {
        return !ascii && index < length && Character.isLowSurrogate(chars[index]);
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        Objects.checkIndex(index, length);
        heartbeat.spend(1);
        return ascii ? (char) text.byteAt(index) : chars[index];
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return toString().substring(start, end);
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
