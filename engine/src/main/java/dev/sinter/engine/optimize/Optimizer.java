package dev.sinter.engine.optimize;

import dev.sinter.engine.lower.Folder;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.settings.Settings;
import java.util.function.ToLongFunction;

/** Runs the passes in their order. */
public final class Optimizer {
    private final Settings settings;
    private final SimplifyTerms simplify;
    private final MergeConstantRows mergeConstantRows;
    private final ToLongFunction<String> tableRows;

    /** Creates an optimizer that asks {@code tableRows} roughly how many rows a scanned table has. */
    public Optimizer(Settings settings, Folder folder, ToLongFunction<String> tableRows) {
        this.tableRows = tableRows;
        this.settings = settings;
        this.simplify = new SimplifyTerms(folder);
        this.mergeConstantRows = new MergeConstantRows(folder);
    }

    /** Optimizes a plan that gives whole rows. The result gives columns of the same types, in the same order. */
    public Relation optimize(Relation plan) {
        Relation result = PlaceSubplans.inline(plan);
        if (!settings.isOn(Setting.OPTIMIZER)) {
            return prune(PlanJoins.apply(result, tableRows));
        }
        result = PushFilters.apply(RemoveRenames.apply(result));
        result = prune(PlanJoins.apply(OrderJoins.apply(result), tableRows));
        result = InlineColumns.apply(ProjectBeforeLimit.apply(result));
        result = OfferFiltersToScans.apply(mergeConstantRows.apply(simplify.apply(result)));
        return LimitSorts.apply(prune(result));
    }

    private Relation prune(Relation plan) {
        return PlaceSubplans.dropUnused(PruneColumns.apply(plan, settings));
    }
}
