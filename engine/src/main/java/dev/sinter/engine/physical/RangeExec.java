package dev.sinter.engine.physical;

import dev.sinter.engine.plan.Range;
import dev.sinter.engine.term.Column;
import java.util.List;

/** Counts. */
public record RangeExec(Range range) implements PhysicalPlan {
    @Override
    public List<Column> defined() {
        return range.defined();
    }

    @Override
    public String describe() {
        return range.describe();
    }
}
