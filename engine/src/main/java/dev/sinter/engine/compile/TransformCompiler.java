package dev.sinter.engine.compile;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.evaluate.KernelKind;
import dev.sinter.engine.evaluate.RowHandler;
import dev.sinter.engine.evaluate.RowKernel;
import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.external.InputRules;
import dev.sinter.engine.external.ObjectReader;
import dev.sinter.engine.external.ObjectWriter;
import dev.sinter.engine.function.json.JsonRows;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.physical.PhysicalPlan;
import dev.sinter.engine.physical.PhysicalPlan.RowWise;
import dev.sinter.engine.physical.PhysicalPlan.WholeRows;
import dev.sinter.engine.physical.ProjectExec;
import dev.sinter.engine.physical.ScanExec;
import dev.sinter.engine.physical.Slot;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.StructType;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Compiles a row-wise plan to classes that take one row of its scan at a time. */
public final class TransformCompiler {
    /** About what one node of a term takes, with its code. */
    private static final int NODE_BYTES = 100;

    private final ProjectExec project;
    private final ScanExec scan;
    private final StructType schema;
    private final InputRules inputs;
    private final ZoneId zone;

    public TransformCompiler(WholeRows plan, StructType schema, InputRules inputs, ZoneId zone) {
        this.project = (ProjectExec) plan;
        this.scan = RowWiseLowering.scanOf(plan);
        this.schema = schema;
        this.inputs = inputs;
        this.zone = zone;
    }

    public StructType input() {
        return scan.scan().schema();
    }

    public Need need() {
        return scan.need();
    }

    /** Returns roughly how many bytes the plan and one class of it take. */
    public long weight() {
        return weightOf(project);
    }

    private static long weightOf(PhysicalPlan plan) {
        long nodes = plan.defined().size()
                + plan.terms().stream().mapToLong(Term::size).sum();
        return NODE_BYTES * nodes
                + plan.inputs().stream().mapToLong(TransformCompiler::weightOf).sum();
    }

    public GeneratedClass compile(KernelKind kind, ClassCompiler classes) {
        RowWiseLowering rowWise = new RowWiseLowering(classes, Profiler.NONE);
        Code code = classes.newCode();
        code.method(RowKernel.class, "evaluate", parameters -> {
            // An error in the input has no place in the text, and must not inherit that of the last row.
            code.at(Call.NOWHERE);
            Expr given = parameters.get(0);
            ObjectReader.Fields fields = kind.reads() == KernelKind.Reads.OBJECTS
                    ? new ObjectReader(code, input(), need(), inputs).fieldsOf(given)
                    : null;
            Value row = fields != null
                    ? fields.view()
                    : ofBytes(code, kind.reads(), code.let("row", Exprs.convert(given, Slice.class)));
            fuse(rowWise, project.input(), new Scope(code).bindOnDemand(scan.defined(), row::field), scope -> {
                switch (kind.gives()) {
                    case ROW_BYTES -> writeRow(scope);
                    case MAPS ->
                        code.run(
                                parameters.get(1),
                                "add",
                                new ObjectWriter(code).struct(schema, put -> emitColumns(scope, fields, put)));
                }
            });
        });
        return classes.compile(code, "Transform", RowKernel.class);
    }

    private Value ofBytes(Code code, KernelKind.Reads reads, Expr bytes) {
        return reads == KernelKind.Reads.JSON
                ? JsonRows.view(code, input(), need(), zone, bytes)
                : Value.ofUnchecked(code, input(), bytes);
    }

    private void writeRow(Scope scope) {
        Code code = scope.code();
        Expr buffer = code.variable(
                "output",
                code.state()
                        .buffer(
                                "output",
                                environment -> environment.get(RowHandler.KEY).buffer()));
        RowWiseLowering.writeRow(scope, project.slots(), new ValueWriter(code, buffer));
        code.run(code.state().lookUp(RowHandler.KEY, "handler"), "endRow", Exprs.invoke(buffer, "size"));
    }

    private void emitColumns(Scope scope, ObjectReader.@Nullable Fields fields, BiConsumer<Expr, Value> put) {
        List<Term> terms = Slot.terms(project.slots());
        Set<Integer> left =
                new TreeSet<>(IntStream.range(0, terms.size()).boxed().toList());
        if (fields != null) {
            for (AlikeTerms group : AlikeTerms.among(terms, scan.defined())) {
                group.emit(scope, fields, put);
                group.positions().forEach(left::remove);
            }
        }
        Scope shared = scope.sharing(left.stream().map(terms::get).toList());
        left.forEach(position -> put.accept(Exprs.constant(position), shared.stream(terms.get(position))));
    }

    private static void fuse(RowWiseLowering rowWise, PhysicalPlan plan, Scope input, Consumer<Scope> above) {
        if (plan instanceof RowWise operator) {
            fuse(rowWise, operator.input(), input, scope -> rowWise.emit(operator, scope, above));
        } else {
            above.accept(input);
        }
    }
}
