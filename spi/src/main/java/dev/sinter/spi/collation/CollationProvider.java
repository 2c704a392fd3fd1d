package dev.sinter.spi.collation;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Supplies the collation {@code UNICODE} and those of locales. It is found through {@link java.util.ServiceLoader}.
 * Thread-safe.
 */
public interface CollationProvider {
    /** Returns the version of the rules, which {@code collations()} shows. */
    String version();

    /** Returns {@code UNICODE} and each locale that has a collation. */
    List<Base> bases();

    /**
     * Returns the collator with the name of one of the {@link #bases}, or nothing for any other name. The engine
     * removes trailing spaces itself, where a collation ignores them.
     */
    Optional<Collator> collator(String base, boolean ignoresCase, boolean ignoresAccents);

    /**
     * A collation without specifiers.
     *
     * @param name as {@link dev.sinter.types.CollatedStringType#base} spells it
     * @param language its name in English, if there is one
     * @param country its name in English, if there is one
     */
    record Base(
            String name,
            @Nullable String language,
            @Nullable String country) {}
}
