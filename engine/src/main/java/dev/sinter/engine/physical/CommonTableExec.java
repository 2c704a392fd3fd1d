package dev.sinter.engine.physical;

import dev.sinter.engine.plan.CommonTableScan;
import dev.sinter.engine.term.Column;
import java.util.List;

/** Reads the rows that are kept of a common table. */
public record CommonTableExec(CommonTableScan scan) implements PhysicalPlan {
    @Override
    public List<Column> defined() {
        return scan.defined();
    }

    @Override
    public String describe() {
        return scan.describe();
    }
}
