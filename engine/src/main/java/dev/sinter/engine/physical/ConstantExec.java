package dev.sinter.engine.physical;

import dev.sinter.engine.term.Column;
import java.util.List;

/** Gives one row, or none, in which all columns are null. */
public record ConstantExec(int rows, List<Column> defined) implements PhysicalPlan {
    @Override
    public String describe() {
        return rows == 0 ? "No rows" : "One row";
    }
}
