package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.settings.Settings;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Needs;
import dev.sinter.spi.format.Need;
import java.util.List;

/**
 * Works out, from the root down, what of each column is needed: a field, the keys, the length, or only whether it is
 * null. Columns that nothing needs are dropped, and each scan learns what to read. No type changes on the way: a part
 * that is not needed reads as null.
 */
final class PruneColumns {
    private final Needs needs = new Needs();
    private final boolean throughGenerators;
    private final boolean intoScans;

    private PruneColumns(Settings settings) {
        this.throughGenerators = settings.isOn(Setting.NESTED_PRUNING);
        this.intoScans = settings.isOn(Setting.NESTED_SCHEMA_PRUNING);
    }

    static Relation apply(Relation plan, Settings settings) {
        PruneColumns pass = new PruneColumns(settings);
        pass.needWhole(plan.columns());
        return pass.prune(plan);
    }

    private Relation prune(Relation relation) {
        if (relation instanceof Generate generate && !throughGenerators) {
            needWhole(generate.generated());
            needWhole(usedAmong(generate.input().columns()));
        } else if (relation instanceof Scan scan && !intoScans) {
            needWhole(usedAmong(scan.columns()));
        }
        Relation pruned = relation.prune(needs).mapInputs(this::prune);
        return pruned instanceof Project project && project.extending()
                ? Project.extend(project.input(), project.definitions())
                : pruned;
    }

    private List<Column> usedAmong(List<Column> columns) {
        return columns.stream().filter(column -> !needs.of(column).isNothing()).toList();
    }

    private void needWhole(List<Column> columns) {
        columns.forEach(column -> needs.require(column, Need.ALL));
    }
}
