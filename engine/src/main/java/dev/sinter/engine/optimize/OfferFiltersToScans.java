package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.plan.ScanFilters;
import dev.sinter.engine.term.Term;
import java.util.List;

/** Tells a scan the conditions of the filter above it, by which its format may skip rows. The filter stays. */
final class OfferFiltersToScans {
    private OfferFiltersToScans() {}

    static Relation apply(Relation relation) {
        if (relation instanceof Filter filter && filter.input() instanceof Scan scan) {
            // A row that is skipped would not advance a random function's stream.
            List<Term> offered = filter.conjuncts().stream()
                    .takeWhile(Term::isDeterministic)
                    .filter(conjunct -> ScanFilters.canSkipBy(scan, conjunct))
                    .toList();
            return filter.withInput(scan.withConjuncts(offered));
        }
        return relation.mapInputs(OfferFiltersToScans::apply);
    }
}
