package dev.sinter.functions.icu;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.RuleBasedCollator;
import com.ibm.icu.text.StringSearch;
import com.ibm.icu.util.ULocale;
import dev.sinter.spi.collation.Collator;
import java.text.StringCharacterIterator;

/** One locale's rules, at one strength. */
final class IcuCollator implements Collator {
    private final ULocale locale;
    private final RuleBasedCollator rules;

    IcuCollator(ULocale locale, boolean ignoresCase, boolean ignoresAccents) {
        this.locale = locale;
        this.rules = (RuleBasedCollator) RuleBasedCollator.getInstance(locale);
        rules.setStrength(
                ignoresAccents
                        ? RuleBasedCollator.PRIMARY
                        : ignoresCase ? RuleBasedCollator.SECONDARY : RuleBasedCollator.TERTIARY);
        // Case ranks below accents, so it needs a level of its own to count without them.
        rules.setCaseLevel(ignoresAccents && !ignoresCase);
        rules.freeze();
    }

    @Override
    public byte[] key(String text) {
        return rules.getCollationKey(text).toByteArray();
    }

    @Override
    public Search search(String text, String wanted) {
        StringSearch search = new StringSearch(wanted, new StringCharacterIterator(text), rules);
        return new Search() {
            @Override
            public int next(int from) {
                return search.following(from);
            }

            @Override
            public int end() {
                return search.getMatchStart() + search.getMatchLength();
            }
        };
    }

    @Override
    public String upper(String text) {
        return UCharacter.toUpperCase(locale, text);
    }

    @Override
    public String lower(String text) {
        return UCharacter.toLowerCase(locale, text);
    }

    @Override
    public String title(String text) {
        return UCharacter.toTitleCase(locale, text, BreakIterator.getWordInstance(locale));
    }
}
