package dev.sinter.engine.compile;

import static dev.sinter.engine.emit.Exprs.constant;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.execute.PipelineKernel;
import dev.sinter.engine.execute.RowSource;
import dev.sinter.engine.execute.sort.OrderKey;
import dev.sinter.engine.execute.sort.RankScreen;
import dev.sinter.engine.execute.sort.SortBuffer;
import dev.sinter.engine.execute.sort.SortedInput;
import dev.sinter.engine.execute.sort.TopBound;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.lower.Words;
import dev.sinter.engine.physical.PhysicalPlan;
import dev.sinter.engine.physical.Slot;
import dev.sinter.engine.physical.SortExec;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Expr;
import dev.sinter.types.ArrayType;
import dev.sinter.types.StructType;
import java.util.List;

/** Lowers a sort to the end of a pipeline, which writes each row beside a key whose bytes give its order. */
final class SortLowering {
    private final Code code;
    private final Expr sink;
    private final Expr key;

    private SortLowering(Code code) {
        this.code = code;
        this.sink = code.state().lookUp(SortBuffer.KEY, "sorter");
        this.key = code.state()
                .object(
                        OrderKey.class,
                        "key",
                        environment -> environment.get(SortBuffer.KEY).key());
    }

    static RowSource compile(PlanCompiler plans, SortExec sort) {
        TopBound.Source bound = plans.topBounds().connect(sort);
        PipelineBuilder pipeline = plans.newPipeline();
        GeneratedClass generated = fill(pipeline, sort.input(), sort.slots(), List.of(), sort.keys(), sort.wanted());
        return new SortedInput(
                pipeline.source(),
                generated,
                sort.wanted(),
                bound,
                plans.meters().keyOf(sort, "ORDER BY"));
    }

    /** Returns the loop that hands rows of some slots to a sort, first by partition and then by order. */
    static GeneratedClass fill(
            PipelineBuilder pipeline,
            PhysicalPlan input,
            List<Slot> slots,
            List<Term> partition,
            List<Sort.Key> order,
            long wanted) {
        SortLowering lowering = new SortLowering(pipeline.code());
        pipeline.loopOver(input, scope -> {
            if (wanted != Limit.ALL && canScreen(partition, order)) {
                lowering.screenRow(scope, slots, partition, order);
            } else {
                lowering.addRow(scope, slots, partition, order, () -> {});
            }
        });
        return pipeline.finish("Sort", PipelineKernel.class);
    }

    private static boolean canScreen(List<Term> partition, List<Sort.Key> order) {
        List<Term> keys = Lists.concat(partition, Sort.Key.terms(order));
        return partition.size() <= 1
                && !order.isEmpty()
                && keys.stream()
                        .limit(partition.size() + 1L)
                        .allMatch(key -> key instanceof Column && Types.isHeldAsInteger(key.type()))
                && keys.stream().allMatch(key -> key.isDeterministic() && !key.canFail());
    }

    private void screenRow(Scope scope, List<Slot> slots, List<Term> partition, List<Sort.Key> order) {
        Expr screen = code.state()
                .object(
                        RankScreen.class,
                        "screen",
                        environment -> environment.get(SortBuffer.KEY).screen());
        Value group = scope.evaluate(partition.isEmpty() ? Literal.of(0L) : partition.get(0));
        Value first = scope.evaluate(order.get(0).term());
        Expr known = code.let("known", Exprs.not(Exprs.or(group.isNull(), first.isNull())));
        Expr rank = code.let(
                "rank", order.get(0).ascending() ? Words.of(first) : Exprs.subtract(constant(-1L), Words.of(first)));
        code.when(
                Exprs.not(Exprs.and(known, Exprs.invoke(screen, "turnsAway", Words.of(group), rank))),
                () -> addRow(
                        scope,
                        slots,
                        partition,
                        order,
                        () -> code.when(known, () -> code.run(screen, "learn", Words.of(group), rank))));
    }

    /** A row that is turned away is never written, so only its key is computed first. */
    private void addRow(
            Scope input, List<Slot> slots, List<Term> partition, List<Sort.Key> order, Runnable turnedAway) {
        Scope scope = input.sharingInTurn(
                Lists.concat(Lists.concat(partition, Sort.Key.terms(order)), costly(Slot.terms(slots))));
        code.run(key, "clear");
        partition.forEach(term -> addToKey(scope.stream(term), true));
        code.run(key, "endPartitionKeys");
        order.forEach(each -> addToKey(scope.stream(each.term()), each));
        code.when(
                Exprs.invoke(sink, "admits"),
                () -> {
                    Expr row = code.state().buffer();
                    code.run(row, "truncate", constant(0));
                    RowWiseLowering.writeRow(scope, slots, new ValueWriter(scope.code(), row));
                    code.run(sink, "add", Exprs.invoke(row, "array"), Exprs.invoke(row, "size"));
                },
                turnedAway);
    }

    /** Sharing a column would read it at once, even for a row that is turned away. */
    private static List<Term> costly(List<Term> terms) {
        return terms.stream().filter(term -> term.cost() >= Operation.COSTLY).toList();
    }

    private void addToKey(Value value, Sort.Key order) {
        if (order.ascending()) {
            addToKey(value, order.nullsFirst());
            return;
        }
        Expr start = code.let("start", Exprs.invoke(key, "length"));
        addToKey(value, !order.nullsFirst());
        code.run(key, "reverseFrom", start);
    }

    private void addToKey(Value value, boolean nullIsLeast) {
        code.when(value.isNull(), () -> code.run(key, "addNull", constant(nullIsLeast)), () -> addPresent(value));
    }

    private void addPresent(Value value) {
        if (value.type() instanceof StructType struct) {
            code.run(key, "startNested");
            for (int i = 0; i < struct.size(); i++) {
                addToKey(value.field(i), true);
            }
        } else if (value.type() instanceof ArrayType) {
            code.run(key, "startNested");
            value.elements().forEach(code, (element, index, exit) -> addToKey(element, true));
            code.run(key, "endArray");
        } else {
            Class<?> carrier = value.code().type();
            Class<?> widened = carrier == int.class ? long.class : carrier == float.class ? double.class : carrier;
            code.run(key, "add", Exprs.convert(value.code(), widened));
        }
    }
}
