package dev.sinter.engine.function.collation;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.IntList;
import dev.sinter.engine.runtime.Slice;
import java.util.HashMap;
import java.util.Map;
import java.util.PrimitiveIterator;

/** The functions that take a set of characters, under a collation that may equate one of them with several. */
public final class CollatedCharacters {
    private CollatedCharacters() {}

    public static Slice trim(Slice text, Slice unwanted, Collation collation, Slice result, Cancellation cancellation) {
        String characters = unwanted.toString();
        String rest = withoutStart(text.toString(), characters, collation, cancellation);
        return result.clear().append(withoutEnd(rest, characters, collation, cancellation));
    }

    public static Slice ltrim(
            Slice text, Slice unwanted, Collation collation, Slice result, Cancellation cancellation) {
        return result.clear().append(withoutStart(text.toString(), unwanted.toString(), collation, cancellation));
    }

    public static Slice rtrim(
            Slice text, Slice unwanted, Collation collation, Slice result, Cancellation cancellation) {
        return result.clear().append(withoutEnd(text.toString(), unwanted.toString(), collation, cancellation));
    }

    private static String withoutStart(String text, String characters, Collation collation, Cancellation cancellation) {
        int[] lengths = longestMatches(text, characters, true, collation, cancellation);
        int from = 0;
        while (lengths[from] > 0) {
            from += lengths[from];
        }
        return text.substring(from);
    }

    /** Spaces that the collation ignores neither stop the trimming nor go, unless they are among the characters. */
    private static String withoutEnd(String text, String characters, Collation collation, Cancellation cancellation) {
        int spaces = text.length();
        while (collation.type().ignoresTrailingSpaces()
                && !characters.contains(" ")
                && text.startsWith(" ", spaces - 1)) {
            spaces--;
        }
        int[] lengths = longestMatches(text, characters, false, collation, cancellation);
        int to = spaces;
        while (lengths[to] > 0) {
            to -= lengths[to];
        }
        return text.substring(0, to) + text.substring(spaces);
    }

    /** Returns for each index the length of the longest part that equals a character, and starts or else ends there. */
    private static int[] longestMatches(
            String text, String characters, boolean starting, Collation collation, Cancellation cancellation) {
        int[] lengths = new int[text.length() + 1];
        characters.codePoints().distinct().forEach(character -> {
            IntList bounds = new Occurrences(text, Character.toString(character), collation, cancellation).all(0, true);
            for (int i = 0; i < bounds.size(); i += 2) {
                int at = bounds.get(starting ? i : i + 1);
                lengths[at] = Math.max(lengths[at], bounds.get(i + 1) - bounds.get(i));
            }
        });
        return lengths;
    }

    public static Slice translate(
            Slice given, Slice from, Slice to, Collation collation, Slice result, Cancellation cancellation) {
        // Of characters that the collation equates, Spark takes the first in a hash map's order.
        Map<String, String> replacements = new HashMap<>();
        PrimitiveIterator.OfInt targets = to.toString().codePoints().iterator();
        from.toString().codePoints().forEach(source -> {
            int target = targets.hasNext() ? targets.nextInt() : 0;
            replacements.putIfAbsent(Character.toString(source), target == 0 ? "" : Character.toString(target));
        });
        String text = given.toString();
        int[] ends = new int[text.length()];
        String[] chosen = new String[text.length()];
        replacements.forEach((character, replacement) -> {
            IntList bounds = new Occurrences(text, character, collation, cancellation).all(0, true);
            for (int i = 0; i < bounds.size(); i += 2) {
                if (bounds.get(i + 1) > ends[bounds.get(i)]) {
                    ends[bounds.get(i)] = bounds.get(i + 1);
                    chosen[bounds.get(i)] = replacement;
                }
            }
        });
        result.clear();
        for (int at = 0; at < text.length(); at = Math.max(ends[at], text.offsetByCodePoints(at, 1))) {
            result.append(ends[at] > at ? chosen[at] : Character.toString(text.codePointAt(at)));
        }
        return result;
    }
}
