package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.physical.ComputeExec;
import dev.sinter.engine.physical.FilterExec;
import dev.sinter.engine.physical.GenerateExec;
import dev.sinter.engine.physical.NestedLoopExec;
import dev.sinter.engine.physical.PhysicalPlan;
import dev.sinter.engine.physical.PhysicalPlan.RowWise;
import dev.sinter.engine.physical.ScanExec;
import dev.sinter.engine.physical.Slot;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.code.Label;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lowers the operators that look at one row at a time, and so fuse into any loop. */
record RowWiseLowering(ClassCompiler classes, Profiler profiler) {
    /** Returns the scan beneath a plan that is row-wise as a whole. */
    static ScanExec scanOf(PhysicalPlan plan) {
        return plan instanceof ScanExec scan ? scan : scanOf(plan.inputs().get(0));
    }

    void emit(RowWise operator, Scope row, Consumer<Scope> above) {
        if (operator instanceof FilterExec filter) {
            filter(row, filter.terms(), above);
        } else if (operator instanceof ComputeExec compute) {
            above.accept(compute(row, compute.defined(), compute.terms()));
        } else if (operator instanceof GenerateExec generate) {
            GenerateLowering.emit(generate, row, above);
        } else {
            new NestedLoopLowering(this, row).join((NestedLoopExec) operator, above);
        }
    }

    void filter(Scope scope, List<Term> conjuncts, Consumer<Scope> above) {
        scope.code().block(rejected -> above.accept(test(scope, conjuncts, rejected)));
    }

    /** Leaves by a label unless all conjuncts are true, and returns a scope that has what they computed. */
    Scope test(Scope scope, List<Term> conjuncts, Label rejected) {
        List<Term> tests =
                conjuncts.stream().map(each -> Guards.lowerable(each, classes)).toList();
        Scope shared = scope.sharingInTurn(tests);
        tests.forEach(
                test -> scope.code().leaveIf(Exprs.not(shared.evaluate(test).isTrue()), rejected));
        return shared;
    }

    static Scope compute(Scope scope, List<Column> columns, List<Term> terms) {
        Scope shared = scope.sharing(terms);
        return shared.bind(columns, i -> shared.evaluate(terms.get(i)));
    }

    /** Emits the computing of a row straight into a buffer, and returns where it starts. */
    static Expr writeRow(Scope scope, List<Slot> slots, ValueWriter writer) {
        Scope shared = scope.sharing(Slot.terms(slots));
        return writer.appendRow(slots.size(), i -> shared.stream(slots.get(i).term()), Slot.needOf(slots));
    }

    static Scope withNulls(Scope scope, List<Column> columns) {
        return scope.bindOnDemand(columns, i -> Value.nullOf(columns.get(i).type()));
    }

    static Scope withMark(Scope scope, @Nullable Column mark, Expr value) {
        return mark == null
                ? scope
                : scope.bind(List.of(mark), only -> Value.of(scope.code(), DataType.BOOLEAN, value));
    }
}
