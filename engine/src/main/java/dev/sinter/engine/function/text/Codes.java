package dev.sinter.engine.function.text;

import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Slice;

/** The functions that turn characters into codes, and back, or check one. */
public final class Codes {
    /** The Soundex digit of each letter from A to Z. A vowel is 0, and a letter that is passed over is a dash. */
    private static final String SOUNDS = "0123012-02245501262301-202";

    private static final int SOUNDEX_LENGTH = 4;

    private Codes() {}

    @SqlFunction(
            name = "ascii",
            signature = "(string) -> int",
            doc = "The code point of the first character, or 0 if there is none.")
    public static int ascii(Slice text) {
        return text.length() == 0 ? 0 : Utf8.codePointAt(text, 0);
    }

    @SqlFunction(
            name = {"chr", "char"},
            signature = "(bigint) -> string",
            doc = "The character whose code point is the number modulo 256; none if the number is negative.")
    public static Slice chr(long code, Slice result) {
        return code < 0 ? result.clear() : Utf8.append(result.clear(), (int) code & 0xFF);
    }

    @SqlFunction(
            name = "soundex",
            onlyStrings = true,
            signature = "(string) -> string",
            doc =
                    "The American Soundex code of a name, or the string itself unless it starts with a letter from A to Z.")
    public static Slice soundex(Slice name, Slice result) {
        int initial = name.length() == 0 ? -1 : letterAt(name, 0);
        if (initial < 0) {
            return name;
        }
        result.clear().append('A' + initial);
        char last = SOUNDS.charAt(initial);
        for (int at = 1; at < name.length() && result.length() < SOUNDEX_LENGTH; at++) {
            int letter = letterAt(name, at);
            char sound = letter < 0 ? '0' : SOUNDS.charAt(letter);
            if (sound != '-') {
                if (sound != '0' && sound != last) {
                    result.append(sound);
                }
                last = sound;
            }
        }
        while (result.length() < SOUNDEX_LENGTH) {
            result.append('0');
        }
        return result;
    }

    /** Returns a letter's place in the alphabet, from 0, or -1 for any other byte. */
    private static int letterAt(Slice text, int at) {
        int lower = text.byteAt(at) | 0x20;
        return lower >= 'a' && lower <= 'z' ? lower - 'a' : -1;
    }

    @SqlFunction(
            name = "luhn_check",
            signature = "(string) -> boolean",
            doc = "Whether the string is digits that pass the Luhn check, as card numbers do.")
    public static boolean luhnCheck(Slice number) {
        long sum = 0;
        boolean doubled = Utf8.count(number) % 2 == 0;
        for (int at = 0; at < number.length(); at = Utf8.next(number, at)) {
            int digit = Character.digit(Utf8.codePointAt(number, at), 10);
            if (digit < 0) {
                return false;
            }
            sum += !doubled ? digit : digit < 5 ? 2 * digit : 2 * digit - 9;
            doubled = !doubled;
        }
        return number.length() > 0 && sum % 10 == 0;
    }

    @SqlFunction(
            name = "levenshtein",
            signature = "(string, string, int = 2147483647) -> int",
            doc =
                    "How many characters must be added, removed or changed to turn one string into the other; -1 if more than a limit.")
    public static int levenshtein(Slice left, Slice right, int limit, EditDistance distance) {
        return distance.between(left, right, limit);
    }
}
