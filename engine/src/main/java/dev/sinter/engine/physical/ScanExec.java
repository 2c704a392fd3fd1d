package dev.sinter.engine.physical;

import dev.sinter.engine.plan.Conjuncts;
import dev.sinter.engine.plan.PlanText;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.format.Need;
import java.util.List;

/**
 * Reads what is needed of a table.
 *
 * @param skipping conjuncts that the filter above tests, by which the format may leave rows out
 * @param partitions what the partition columns of a wanted row meet, unless testing that fails
 * @param extremes all that is computed of the rows, if that lets the scan leave out further partitions
 */
public record ScanExec(Scan scan, Need need, List<Term> skipping, Term partitions, List<PartitionExtreme> extremes)
        implements PhysicalPlan {
    @Override
    public List<Column> defined() {
        return scan.defined();
    }

    @Override
    public String describe() {
        return scan.describe() + " " + PlanText.pruned(scan.schema(), need)
                + PlanText.clause("in partitions", Conjuncts.of(List.of(partitions)))
                + PlanText.clause("only for", extremes)
                + PlanText.clause("skipping by", skipping);
    }
}
