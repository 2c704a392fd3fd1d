package dev.sinter.engine.compile;

import dev.sinter.engine.execute.sort.TopBound;
import dev.sinter.engine.physical.ComputeExec;
import dev.sinter.engine.physical.FilterExec;
import dev.sinter.engine.physical.GenerateExec;
import dev.sinter.engine.physical.PhysicalPlan;
import dev.sinter.engine.physical.ScanExec;
import dev.sinter.engine.physical.SortExec;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Types;
import java.util.IdentityHashMap;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Connects each top-N whose first key is an integer column of a scan with that scan. */
final class TopBounds {
    /** The bound that a column of a scan is to be within. */
    record Target(Column column, Environment.Key<TopBound> key) {}

    private final IdentityHashMap<ScanExec, Target> targets = new IdentityHashMap<>();

    /** Returns where a sort is to keep its bound, or null if no scan can use one. */
    TopBound.@Nullable Source connect(SortExec sort) {
        Sort.Key first = sort.keys().get(0);
        if (sort.wanted() == Limit.ALL
                || !(first.term() instanceof Column column)
                || !Types.isHeldAsInteger(column.type())) {
            return null;
        }
        // A row that the scan drops must not have raised an error, or advanced a random function.
        PhysicalPlan operator = sort;
        while (operator.terms().stream().allMatch(term -> term.isDeterministic() && !term.canFail())) {
            operator = operator.inputs().get(0);
            if (operator instanceof ScanExec scan && scan.defined().contains(column)) {
                Environment.Key<TopBound> key = new Environment.Key<>(TopBound.class);
                targets.put(scan, new Target(column, key));
                return new TopBound.Source(key, first.ascending());
            }
            if (!(operator instanceof FilterExec
                    || operator instanceof ComputeExec
                    || operator instanceof GenerateExec)) {
                break;
            }
        }
        return null;
    }

    Optional<Target> of(ScanExec scan) {
        return Optional.ofNullable(targets.get(scan));
    }
}
