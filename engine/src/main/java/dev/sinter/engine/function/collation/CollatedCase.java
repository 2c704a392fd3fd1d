package dev.sinter.engine.function.collation;

import dev.sinter.engine.function.text.LetterCase;
import dev.sinter.engine.function.text.Utf8;
import dev.sinter.engine.runtime.Slice;

/** Changes of case by the rules of a collation's language. As in Spark, upper and lower treat ASCII text alike in all. */
public final class CollatedCase {
    private CollatedCase() {}

    public static Slice upper(Slice text, Collation collation, Slice result) {
        return Utf8.isAscii(text)
                ? LetterCase.upper(text, result)
                : result.clear().append(collation.collator().upper(text.toString()));
    }

    public static Slice lower(Slice text, Collation collation, Slice result) {
        return Utf8.isAscii(text)
                ? LetterCase.lower(text, result)
                : result.clear().append(collation.collator().lower(text.toString()));
    }

    public static Slice title(Slice text, Collation collation, Slice result) {
        return result.clear().append(collation.collator().title(text.toString()));
    }

    /** Maps each character to one that is the same for all that Java's regular expressions match when they ignore case. */
    public static Slice fold(Slice text, Slice result) {
        if (Utf8.isAscii(text)) {
            return LetterCase.lower(text, result);
        }
        result.clear();
        text.toString()
                .codePoints()
                .forEach(codePoint -> Utf8.append(result, Character.toLowerCase(Character.toUpperCase(codePoint))));
        return result;
    }
}
