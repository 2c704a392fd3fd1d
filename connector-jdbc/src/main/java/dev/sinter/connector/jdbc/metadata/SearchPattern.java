package dev.sinter.connector.jdbc.metadata;

import java.sql.DatabaseMetaData;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A pattern of {@link DatabaseMetaData}: {@code %} is any text, {@code _} any character, and a backslash escapes. Case
 * is ignored, as in SQL's names. It is matched here, so that it never becomes part of a statement.
 */
final class SearchPattern implements Predicate<String> {
    private static final int ANY_TEXT = -1;
    private static final int ANY_CHARACTER = -2;

    private final int[] symbols;

    /** Null matches everything. */
    SearchPattern(@Nullable String pattern) {
        IntStream.Builder parsed = IntStream.builder();
        int[] characters = codePoints(pattern == null ? "%" : pattern);
        int i = 0;
        while (i < characters.length) {
            int c = characters[i++];
            if (c == '\\' && i < characters.length) {
                parsed.add(characters[i++]);
            } else {
                parsed.add(c == '%' ? ANY_TEXT : c == '_' ? ANY_CHARACTER : c);
            }
        }
        symbols = parsed.build().toArray();
    }

    private static int[] codePoints(String text) {
        return text.toLowerCase(Locale.ROOT).codePoints().toArray();
    }

    /** Only the latest {@code %} is ever given more text, so no pattern takes exponential time. */
    @Override
    public boolean test(String name) {
        int[] text = codePoints(name);
        int symbol = 0;
        int at = 0;
        int afterWildcard = -1;
        int wildcardEnd = 0;
        while (at < text.length) {
            if (symbol < symbols.length && symbols[symbol] == ANY_TEXT) {
                afterWildcard = ++symbol;
                wildcardEnd = at;
            } else if (symbol < symbols.length && (symbols[symbol] == ANY_CHARACTER || symbols[symbol] == text[at])) {
                symbol++;
                at++;
            } else if (afterWildcard >= 0) {
                symbol = afterWildcard;
                at = ++wildcardEnd;
            } else {
                return false;
            }
        }
        return Arrays.stream(symbols, symbol, symbols.length).allMatch(rest -> rest == ANY_TEXT);
    }
}
