package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.evaluate.CompiledTransform;
import dev.sinter.engine.evaluate.RowHandler;
import dev.sinter.engine.evaluate.RowKernel;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.physical.PhysicalPlan;
import dev.sinter.engine.physical.PhysicalPlan.ProjectExec;
import dev.sinter.engine.physical.PhysicalPlan.RowWise;
import dev.sinter.engine.physical.PhysicalPlan.ScanExec;
import dev.sinter.engine.physical.PhysicalPlan.WholeRows;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Field;
import dev.sinter.types.StructType;
import java.util.function.Consumer;

/** Compiles a row-wise plan to code that takes one row of its scan at a time. */
public final class TransformCompiler {
    private TransformCompiler() {}

    public static CompiledTransform compile(WholeRows plan, StructType schema, ClassCompiler classes) {
        ProjectExec project = (ProjectExec) plan;
        ScanExec scan = RowWiseLowering.scanOf(plan);
        StructType input = scan.scan().schema();
        RowWiseLowering rowWise = new RowWiseLowering(classes, Profiler.NONE);
        Code code = classes.newCode();
        Field handler = code.state().lookUp(RowHandler.KEY, "handler");
        Field buffer = code.state()
                .buffer("output", environment -> environment.get(RowHandler.KEY).buffer());
        code.method(RowKernel.class, "evaluate", parameters -> {
            // An error in the bytes has no place in the text, and must not inherit that of the last row.
            code.at(Call.NOWHERE);
            Value row = Value.ofUnchecked(code, input, parameters.get(0));
            fuse(rowWise, project.input(), new Scope(code).bindOnDemand(scan.defined(), row::field), scope -> {
                RowWiseLowering.writeRow(
                        scope, project.slots(), new ValueWriter(code, code.variable("output", buffer)));
                code.run(handler, "endRow", Exprs.invoke(buffer, "size"));
            });
        });
        return new CompiledTransform(input, scan.need(), schema, classes.compile(code, "Transform", RowKernel.class));
    }

    private static void fuse(RowWiseLowering rowWise, PhysicalPlan plan, Scope input, Consumer<Scope> above) {
        if (plan instanceof RowWise operator) {
            fuse(rowWise, operator.input(), input, scope -> rowWise.emit(operator, scope, above));
        } else {
            above.accept(input);
        }
    }
}
