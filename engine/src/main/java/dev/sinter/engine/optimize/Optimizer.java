package dev.sinter.engine.optimize;

import dev.sinter.engine.lower.Folder;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.settings.Settings;

/** Runs the passes in their order. */
public final class Optimizer {
    private final Settings settings;
    private final SimplifyTerms simplify;

    public Optimizer(Settings settings, Folder folder) {
        this.settings = settings;
        this.simplify = new SimplifyTerms(folder);
    }

    /** Optimizes a plan that gives whole rows. The result gives columns of the same types, in the same order. */
    public Relation optimize(Relation plan) {
        if (!settings.isOn(Setting.OPTIMIZER)) {
            return PruneColumns.apply(plan, settings);
        }
        Relation result = RemoveRenames.apply(plan);
        result = PruneColumns.apply(PushFilters.apply(result), settings);
        result = InlineColumns.apply(ProjectBeforeLimit.apply(result));
        result = OfferFiltersToScans.apply(simplify.apply(result));
        return LimitSorts.apply(PruneColumns.apply(result, settings));
    }
}
