package dev.sinter.engine.function.text;

import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Slice;

/** The regular expression of one call, which is compiled again only when it differs from that of the last row. */
public final class Regex {
    private final PatternCache<Matches> prepared;

    public Regex(Cancellation cancellation) {
        this.prepared = new PatternCache<>(pattern -> Matches.compile(pattern, cancellation));
    }

    Matches search(Slice text, Slice pattern) {
        return prepared.of(pattern).in(text);
    }
}
