package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.evaluate.CompiledTransform;
import dev.sinter.engine.evaluate.RowHandler;
import dev.sinter.engine.evaluate.RowKernel;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.plan.RowWise;
import dev.sinter.engine.plan.Scan;
import dev.sinter.engine.term.Call;
import dev.sinter.spi.code.Field;
import dev.sinter.types.StructType;
import java.util.function.Consumer;

/** Compiles a row-wise plan to code that takes one row of its scan at a time. */
public final class TransformCompiler {
    private TransformCompiler() {}

    public static CompiledTransform compile(Relation plan, StructType schema, ClassCompiler classes) {
        Scan scan = RowWise.scanOf(plan);
        Project project = PlanCompiler.wholeRows(plan);
        Code code = classes.newCode();
        Field handler = code.state().lookUp(RowHandler.KEY, "handler");
        Field buffer = code.state()
                .buffer("output", environment -> environment.get(RowHandler.KEY).buffer());
        code.method(RowKernel.class, "evaluate", parameters -> {
            // An error in the bytes has no place in the text, and must not inherit that of the last row.
            code.at(Call.NOWHERE);
            Value row = Value.ofUnchecked(code, scan.schema(), parameters.get(0));
            fuse(project.input(), new Scope(code).bindOnDemand(scan.columns(), row::field), scope -> {
                PlanCompiler.writeRow(
                        scope, project.definitions(), new ValueWriter(code, code.variable("output", buffer)));
                code.run(handler, "endRow", Exprs.invoke(buffer, "size"));
            });
        });
        return new CompiledTransform(
                scan.schema(), scan.need(), schema, classes.compile(code, "Transform", RowKernel.class));
    }

    private static void fuse(Relation relation, Scope input, Consumer<Scope> above) {
        if (relation instanceof Relation.Unary operator) {
            fuse(operator.input(), input, scope -> RowWiseLowering.emit(operator, scope, above));
        } else {
            above.accept(input);
        }
    }
}
