package dev.sinter.engine.coerce;

/** What happens in a cast to a value that does not fit. */
public enum CastMode {
    /** It raises an error. */
    ANSI,
    /** It wraps around, is cut short or becomes null, as with ANSI mode off. */
    LEGACY,
    /** It becomes null. */
    TRY
}
