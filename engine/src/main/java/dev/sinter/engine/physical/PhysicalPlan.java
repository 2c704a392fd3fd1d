package dev.sinter.engine.physical;

import dev.sinter.engine.plan.PlanOperator;
import dev.sinter.engine.term.Term;
import java.util.List;

/**
 * An operator of a physical plan. Most hand their rows to the next within a generated loop. Those that are {@link
 * WholeRows} give rows in the binary format, with their {@link #columns} as the fields.
 */
public sealed interface PhysicalPlan extends PlanOperator<PhysicalPlan>
        permits PhysicalPlan.WholeRows,
                PhysicalPlan.Unary,
                PhysicalPlan.RowWise,
                ScanExec,
                RangeExec,
                ConstantExec,
                CommonTableExec,
                HashJoinExec {
    @Override
    default List<PhysicalPlan> inputs() {
        return List.of();
    }

    @Override
    default List<Term> terms() {
        return List.of();
    }

    /** An operator that ends a loop, or that has none. */
    sealed interface WholeRows extends PhysicalPlan
            permits ProjectExec, SortExec, LimitExec, UnionExec, WithExec, RecursionExec {}

    /** An operator that streams the rows of one input. */
    sealed interface Unary extends PhysicalPlan
            permits FilterExec, ComputeExec, GenerateExec, ProjectExec, AggregateExec, WindowExec, SortExec, LimitExec {
        PhysicalPlan input();

        @Override
        default List<PhysicalPlan> inputs() {
            return List.of(input());
        }
    }

    /** An operator that looks at one row at a time, and so fuses into any loop. */
    sealed interface RowWise extends PhysicalPlan permits FilterExec, ComputeExec, GenerateExec, NestedLoopExec {
        PhysicalPlan input();
    }
}
