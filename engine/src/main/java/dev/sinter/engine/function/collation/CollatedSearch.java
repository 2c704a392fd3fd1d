package dev.sinter.engine.function.collation;

import dev.sinter.engine.function.text.Searching;
import dev.sinter.engine.function.text.Substrings;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.Slice;

/** The functions that look for one string in another under a collation. */
public final class CollatedSearch {
    private CollatedSearch() {}

    private static Occurrences in(Slice text, Slice wanted, Collation collation, Cancellation cancellation) {
        return new Occurrences(text.toString(), wanted.toString(), collation, cancellation);
    }

    public static boolean contains(Slice text, Slice wanted, Collation collation, Cancellation cancellation) {
        return wanted.length() == 0 || in(text, wanted, collation, cancellation).find(0);
    }

    public static boolean startsWith(Slice text, Slice prefix, Collation collation, Cancellation cancellation) {
        Occurrences found = in(text, prefix, collation, cancellation);
        return prefix.length() == 0 || (found.find(0) && found.start == 0);
    }

    public static boolean endsWith(Slice text, Slice suffix, Collation collation, Cancellation cancellation) {
        Occurrences found = in(text, suffix, collation, cancellation);
        return suffix.length() == 0 || (found.all(0, true).size() > 0 && found.end == found.text.length());
    }

    public static int find(
            Slice given, Slice wanted, int start, int occurrence, Collation collation, Cancellation cancellation) {
        if (occurrence <= 0 || wanted.length() == 0 || start == 0) {
            return Searching.find(given, wanted, start, occurrence, cancellation);
        }
        Occurrences found = in(given, wanted, collation, cancellation);
        String text = found.text;
        int length = text.codePointCount(0, text.length());
        int first = start > 0 ? start - 1 : length + start;
        if (first < 0 || first >= length) {
            return 0;
        }
        int from = text.offsetByCodePoints(0, first);
        IntList bounds = found.all(start > 0 ? from : 0, true);
        int count = bounds.size() / 2;
        while (start < 0 && count > 0 && bounds.get(2 * count - 2) > from) {
            count--;
        }
        return occurrence > count
                ? 0
                : text.codePointCount(0, bounds.get(2 * (start > 0 ? occurrence - 1 : count - occurrence))) + 1;
    }

    public static int locate(Slice wanted, Slice text, int start, Collation collation, Cancellation cancellation) {
        return start <= 0 ? 0 : find(text, wanted, start, 1, collation, cancellation);
    }

    public static int findInSet(Slice wanted, Slice list, Collation collation) {
        if (wanted.toString().contains(",")) {
            return 0;
        }
        Slice key = CollationKey.key(wanted, collation, new Slice());
        String[] items = list.toString().split(",", -1);
        for (int item = 0; item < items.length; item++) {
            if (key.sameBytes(CollationKey.key(Slice.of(items[item]), collation, new Slice()))) {
                return item + 1;
            }
        }
        return 0;
    }

    public static Slice replace(
            Slice text, Slice wanted, Slice replacement, Collation collation, Slice result, Cancellation cancellation) {
        Occurrences found = in(text, wanted, collation, cancellation);
        IntList bounds = found.all(0, false);
        if (bounds.size() == 0) {
            return text;
        }
        result.clear().append(part(found.text, bounds, 0));
        for (int part = 1; part <= bounds.size() / 2; part++) {
            result.append(replacement).append(part(found.text, bounds, part));
        }
        return result;
    }

    public static Slice substringIndex(
            Slice text, Slice delimiter, int count, Collation collation, Slice result, Cancellation cancellation) {
        if (count == 0 || delimiter.length() == 0) {
            return result.clear();
        }
        Occurrences found = in(text, delimiter, collation, cancellation);
        IntList bounds = found.all(0, true);
        if (Math.abs((long) count) > bounds.size() / 2) {
            return text;
        }
        return result.clear()
                .append(
                        count > 0
                                ? found.text.substring(0, bounds.get(2 * count - 2))
                                : found.text.substring(bounds.get(bounds.size() + 2 * count + 1)));
    }

    public static Slice splitPart(
            Slice text, Slice delimiter, int number, Collation collation, Slice result, Cancellation cancellation) {
        if (number == 0 || delimiter.length() == 0) {
            return Substrings.splitPart(text, delimiter, number, result, cancellation);
        }
        Occurrences found = in(text, delimiter, collation, cancellation);
        IntList bounds = found.all(0, false);
        int parts = bounds.size() / 2 + 1;
        int part = number > 0 ? number - 1 : parts + number;
        return part < 0 || part >= parts ? result.clear() : result.clear().append(part(found.text, bounds, part));
    }

    /** Returns the text before the occurrence of some number, back to the one before that. */
    private static String part(String text, IntList bounds, int number) {
        return text.substring(
                number == 0 ? 0 : bounds.get(2 * number - 1),
                2 * number == bounds.size() ? text.length() : bounds.get(2 * number));
    }
}
