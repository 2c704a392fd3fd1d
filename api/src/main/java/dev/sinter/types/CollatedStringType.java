package dev.sinter.types;

import static dev.sinter.ErrorCondition.COLLATION_INVALID_NAME;

import dev.sinter.SinterException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The type {@code STRING COLLATE name}: UTF-8 text that a collation compares, read as a {@link String}. Its kind is
 * {@link DataType.Kind#COLLATED_STRING}, so that no code takes it for a string that compares by its bytes.
 */
public final class CollatedStringType extends DataType {
    /** Compares by bytes, as {@link DataType#STRING} does. */
    public static final CollatedStringType UTF8_BINARY = new CollatedStringType("UTF8_BINARY", false, false, false);

    /** Compares by the bytes of the lower case. */
    public static final CollatedStringType UTF8_LCASE = new CollatedStringType("UTF8_LCASE", true, false, false);

    /** The type of what is made of strings with different collations. Its values cannot be compared or stored. */
    public static final CollatedStringType INDETERMINATE = new CollatedStringType("null", false, false, false);

    private static final Pattern UTF8_NAME = Pattern.compile("UTF8_(BINARY|LCASE)(_RTRIM)?");

    /** A language, a script and a country, and then specifiers of which no two are about the same thing. */
    private static final Pattern ICU_NAME = Pattern.compile("(UNICODE|[A-Z]{2,3})(_[A-Z]{4})?(_[A-Z]{3})?"
            + "(?:_(C[IS])(?!.*_C[IS])|_(A[IS])(?!.*_A[IS])|_(RTRIM)(?!.*_RTRIM)){0,3}");

    private final String base;
    private final boolean ignoresCase;
    private final boolean ignoresAccents;
    private final boolean ignoresTrailingSpaces;

    private CollatedStringType(
            String base, boolean ignoresCase, boolean ignoresAccents, boolean ignoresTrailingSpaces) {
        super(Kind.COLLATED_STRING, true);
        this.base = base;
        this.ignoresCase = ignoresCase;
        this.ignoresAccents = ignoresAccents;
        this.ignoresTrailingSpaces = ignoresTrailingSpaces;
    }

    /**
     * Returns the type for a name in any case, such as {@code utf8_lcase}, {@code de_CI_AI} or {@code
     * system.builtin.unicode}. Whether a locale exists is checked by the statement that uses it.
     *
     * @throws SinterException if no collation has a name of that form
     */
    public static CollatedStringType of(String collation) {
        String name = collation.toUpperCase(Locale.ROOT).replaceFirst("^SYSTEM\\.BUILTIN\\.", "");
        Matcher utf8 = UTF8_NAME.matcher(name);
        if (utf8.matches()) {
            return new CollatedStringType(
                    "UTF8_" + utf8.group(1), utf8.group(1).equals("LCASE"), false, utf8.group(2) != null);
        }
        Matcher icu = ICU_NAME.matcher(name);
        if (!icu.matches()) {
            throw new SinterException(
                    COLLATION_INVALID_NAME,
                    "There is no collation `" + collation + "`. SELECT * FROM collations() lists them all.");
        }
        String language =
                icu.group(1).equals("UNICODE") ? icu.group(1) : icu.group(1).toLowerCase(Locale.ROOT);
        String script = icu.group(2) == null
                ? ""
                : icu.group(2).substring(0, 2) + icu.group(2).substring(2).toLowerCase(Locale.ROOT);
        return new CollatedStringType(
                language + script + Objects.requireNonNullElse(icu.group(3), ""),
                "CI".equals(icu.group(4)),
                "AI".equals(icu.group(5)),
                icu.group(6) != null);
    }

    /** Returns whether a type is a collated string, or holds one at any depth. It takes constant time. */
    public static boolean isIn(DataType type) {
        return type.holdsCollation();
    }

    /** Returns the collation's name in its usual spelling, such as {@code sr_Latn_CI_AI}. */
    public String collation() {
        return base
                + (ignoresCase && !isUtf8() ? "_CI" : "")
                + (ignoresAccents ? "_AI" : "")
                + (ignoresTrailingSpaces ? "_RTRIM" : "");
    }

    /** Returns the name without specifiers: {@code UTF8_BINARY}, {@code UTF8_LCASE}, {@code UNICODE} or a locale. */
    public String base() {
        return base;
    }

    /** Returns whether the collation goes by code points, and so needs no locale's rules. */
    public boolean isUtf8() {
        return base.startsWith("UTF8_");
    }

    /** Returns whether strings that differ only in case are equal. */
    public boolean ignoresCase() {
        return ignoresCase;
    }

    /** Returns whether strings that differ only in accents are equal. */
    public boolean ignoresAccents() {
        return ignoresAccents;
    }

    /** Returns whether strings that differ only in the spaces at their ends are equal. */
    public boolean ignoresTrailingSpaces() {
        return ignoresTrailingSpaces;
    }

    @Override
    List<Object> pieces(boolean quoteNames) {
        return List.of("string collate " + collation());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CollatedStringType that
                && base.equals(that.base)
                && ignoresCase == that.ignoresCase
                && ignoresAccents == that.ignoresAccents
                && ignoresTrailingSpaces == that.ignoresTrailingSpaces;
    }

    @Override
    public int hashCode() {
        return base.hashCode();
    }
}
