package dev.sinter.engine.function.collation;

import static dev.sinter.ErrorCondition.COLLATION_INVALID_NAME;
import static dev.sinter.ErrorCondition.INDETERMINATE_COLLATION_IN_EXPRESSION;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.ErrorCondition;
import dev.sinter.SinterException;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.collation.CollationProvider;
import dev.sinter.spi.collation.Collator;
import dev.sinter.types.CollatedStringType;
import dev.sinter.types.DataType;
import java.util.Optional;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** A collation as generated code holds it. Immutable. */
public final class Collation {
    private final CollatedStringType type;
    private final Collator collator;

    /** Loaded with the first collation that needs it. */
    private static final class Installed {
        static final Optional<CollationProvider> PROVIDER = ServiceLoader.load(
                        CollationProvider.class, Collation.class.getClassLoader())
                .findFirst();
    }

    private Collation(CollatedStringType type, Collator collator) {
        this.type = type;
        this.collator = collator;
    }

    static Collation of(CollatedStringType type) {
        if (type.equals(CollatedStringType.INDETERMINATE)) {
            throw indeterminate(INDETERMINATE_COLLATION_IN_EXPRESSION);
        }
        if (type.isUtf8()) {
            return new Collation(type, type.ignoresCase() ? Utf8Collator.LCASE : Utf8Collator.BINARY);
        }
        return new Collation(
                type,
                provider("The collation " + type.collation())
                        .collator(type.base(), type.ignoresCase(), type.ignoresAccents())
                        .orElseThrow(() -> new SinterException(
                                COLLATION_INVALID_NAME,
                                "There is no collation `" + type.collation()
                                        + "`. SELECT * FROM collations() lists them all.")));
    }

    /** Throws if a type names a collation that is not there. */
    public static void check(DataType type, int position) {
        if (type instanceof CollatedStringType text && !text.equals(CollatedStringType.INDETERMINATE)) {
            try {
                of(text);
            } catch (SinterException error) {
                throw error.at(position);
            }
        } else if (CollatedStringType.isIn(type)) {
            Types.parts(type).forEach(part -> check(part, position));
        }
    }

    /** Throws under a condition if a type holds a string whose collation is indeterminate. */
    public static void requireDeterminate(DataType type, ErrorCondition condition) {
        if (CollatedStringType.isIn(type) && Types.contains(type, CollatedStringType.INDETERMINATE::equals)) {
            throw indeterminate(condition);
        }
    }

    private static SinterException indeterminate(ErrorCondition condition) {
        return new SinterException(
                condition,
                "Strings of different collations meet here, and none takes precedence. Choose one with COLLATE.");
    }

    static Optional<CollationProvider> provider() {
        return Installed.PROVIDER;
    }

    static CollationProvider provider(String user) {
        return provider()
                .orElseThrow(() -> new SinterException(
                        UNSUPPORTED_FEATURE, user + " needs ICU. Add the artifact dev.sinter:sinter-functions-icu."));
    }

    CollatedStringType type() {
        return type;
    }

    Collator collator() {
        return collator;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Collation that && type.equals(that.type);
    }

    @Override
    public int hashCode() {
        return type.hashCode();
    }
}
