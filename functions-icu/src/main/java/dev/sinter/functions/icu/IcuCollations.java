package dev.sinter.functions.icu;

import com.ibm.icu.text.RuleBasedCollator;
import com.ibm.icu.util.ULocale;
import com.ibm.icu.util.VersionInfo;
import dev.sinter.spi.collation.CollationProvider;
import dev.sinter.spi.collation.Collator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** ICU's collations, under Spark's names: a language, a script, and a country in three letters. */
public final class IcuCollations implements CollationProvider {
    private final Map<String, ULocale> locales = new TreeMap<>();

    /** For {@link java.util.ServiceLoader}. */
    public IcuCollations() {
        locales.put("UNICODE", ULocale.ROOT);
        for (ULocale locale : RuleBasedCollator.getAvailableULocales()) {
            if (locale.getVariant().isEmpty()) {
                locales.put(
                        Stream.of(locale.getLanguage(), locale.getScript(), locale.getISO3Country())
                                .filter(part -> !part.isEmpty())
                                .collect(Collectors.joining("_")),
                        locale);
            }
        }
    }

    @Override
    public String version() {
        return VersionInfo.ICU_VERSION.toString();
    }

    @Override
    public List<Base> bases() {
        return locales.entrySet().stream()
                .map(entry -> new Base(
                        entry.getKey(),
                        orNull(entry.getValue().getDisplayLanguage(ULocale.ENGLISH)),
                        orNull(entry.getValue().getDisplayCountry(ULocale.ENGLISH))))
                .toList();
    }

    private static @Nullable String orNull(String name) {
        return name.isEmpty() ? null : name;
    }

    @Override
    public Optional<Collator> collator(String base, boolean ignoresCase, boolean ignoresAccents) {
        return Optional.ofNullable(locales.get(base))
                .map(locale -> new IcuCollator(locale, ignoresCase, ignoresAccents));
    }
}
