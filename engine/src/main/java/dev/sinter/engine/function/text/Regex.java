package dev.sinter.engine.function.text;

import dev.sinter.engine.runtime.Slice;

/** The regular expression of one call, which is compiled again only when it differs from that of the last row. */
public final class Regex {
    private final Prepared<Matches> prepared = new Prepared<>(Matches::compile);

    Matches search(Slice text, Slice pattern) {
        return prepared.of(pattern).in(text);
    }
}
