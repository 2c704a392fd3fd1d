package dev.sinter.it.differential;

import dev.sinter.it.differential.Difference.Kind;
import java.util.Set;
import java.util.function.Predicate;

/** How a setup of Sinter may differ from the usual one. None may answer where that raises, or give other rows. */
enum Leeway implements Predicate<Difference> {
    NONE(),
    /** Rows come in another order, so another of their errors may be the first. */
    ROW_ORDER(Kind.OTHER_ERROR),
    /** Values are computed that the optimizer would have found unused, and they may raise. */
    MORE_WORK(Kind.OTHER_ERROR, Kind.EXTRA_ERROR);

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<Kind> kinds;

    Leeway(Kind... kinds) {
        this.kinds = Set.of(kinds);
    }

    @Override
    public boolean test(Difference difference) {
        return kinds.contains(difference.kind());
    }
}
