package dev.sinter.engine.compile;

import static dev.sinter.engine.emit.Exprs.constant;

import dev.sinter.engine.emit.Code;
import dev.sinter.engine.execute.GeneratedClass;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Scope;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.lower.ValueWriter;
import dev.sinter.engine.lower.Words;
import dev.sinter.engine.physical.Slot;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.settings.Setting;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.engine.vector.FusedFields;
import dev.sinter.engine.vector.TierUp;
import dev.sinter.engine.vector.VectorMachine;
import dev.sinter.engine.vector.VectorProgram;
import dev.sinter.spi.code.Expr;
import dev.sinter.spi.format.Need;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a very wide projection that are computed over vectors, after the loop has written the rest of some
 * rows. Fused into the loop, each of their operations would be code of its own, which the JIT compiler takes seconds to
 * get through. Here all calls of one kind share one small loop.
 */
final class VectorizedColumns {
    private static final int MIN_OPERATIONS = 500;
    /** An input or a primitive costs about as much code as this many fused operations. */
    private static final int OPERATIONS_FOR_EACH_PART = 4;
    /** Vectors go through every branch of a long CASE, where fused code looks one up. */
    private static final int LARGEST_TERM = 128;

    private final List<Slot> slots;
    private final BitSet fields;
    private final VectorAssembler assembler;
    /** For each field, how many instructions come before it. */
    private final int[] starts;

    private VectorizedColumns(List<Slot> slots, BitSet fields) {
        this.slots = slots;
        this.fields = fields;
        this.assembler = new VectorAssembler(
                fields.stream().mapToObj(i -> slots.get(i).term()).toList());
        this.starts = new int[slots.size()];
        for (int field = 0; field < slots.size(); field++) {
            starts[field] = assembler.size();
            if (fields.get(field)) {
                assembler.store(slots.get(field).term(), field);
            }
        }
    }

    /** Returns null if the whole row is better fused. */
    static @Nullable VectorizedColumns among(List<Slot> slots, ClassCompiler classes) {
        String mode = classes.settings().get(Setting.VECTORIZE);
        boolean always = mode.equals("ALWAYS");
        if (mode.equals("NEVER") || (!always && size(slots) < MIN_OPERATIONS)) {
            return null;
        }
        Set<Term> certain = new HashSet<>();
        slots.stream().filter(slot -> !slot.need().isNothing()).forEach(slot -> addCertainInputs(slot.term(), certain));
        BitSet fields = new BitSet();
        for (int field = 0; field < slots.size(); field++) {
            Term term = slots.get(field).term();
            fields.set(
                    field,
                    !slots.get(field).need().isNothing()
                            && term.size() <= LARGEST_TERM
                            && term.isDeterministic()
                            && VectorAssembler.isVectorized(term)
                            && inputsCanComeFirst(term, certain));
        }
        VectorizedColumns columns = new VectorizedColumns(slots, fields);
        return !fields.isEmpty() && (always || columns.pays()) ? columns : null;
    }

    private static long size(List<Slot> slots) {
        long nodes = 0;
        for (Slot slot : slots) {
            nodes += slot.term().size();
        }
        return nodes;
    }

    /** Adds the inputs that a term evaluates for every row. */
    private static void addCertainInputs(Term term, Set<Term> certain) {
        Term first = term;
        while (first instanceof Call call && VectorAssembler.isVectorized(call)) {
            List<Integer> order = ((Lowering) call.operation()).strictOrder(call);
            first = call.argument(order.isEmpty() ? 0 : order.get(0));
        }
        certain.add(first);
    }

    /** The loop computes the inputs of every row, and ahead of all else, so that must go unnoticed. */
    private static boolean inputsCanComeFirst(Term term, Set<Term> certain) {
        if (!VectorAssembler.isVectorized(term)) {
            return term instanceof Literal || Scope.isHarmless(term) || (!term.canFail() && certain.contains(term));
        }
        for (Term child : term.children()) {
            if (!inputsCanComeFirst(child, certain)) {
                return false;
            }
        }
        return true;
    }

    private boolean pays() {
        int parts = assembler.inputs().size() + assembler.primitives();
        return assembler.operations() >= Math.max(MIN_OPERATIONS, OPERATIONS_FOR_EACH_PART * parts);
    }

    /** Emits the writing of a row whose vectorized fields stay open, and returns where it starts. */
    Expr writeRow(Scope scope, ValueWriter writer) {
        Code code = scope.code();
        Expr machine = code.state().lookUp(VectorMachine.KEY, "machine");
        List<Integer> fused = new ArrayList<>();
        List<Term> computed = new ArrayList<>(assembler.inputs().keySet());
        for (int field = fields.nextClearBit(0); field < slots.size(); field = fields.nextClearBit(field + 1)) {
            fused.add(field);
            computed.add(slots.get(field).term());
        }
        Scope shared = scope.sharing(computed);
        assembler.inputs().forEach((term, register) -> {
            Value value = shared.evaluate(term);
            code.when(
                    value.isNull(),
                    () -> code.run(machine, "putNull", constant(register)),
                    () -> code.run(
                            machine,
                            "put",
                            constant(register),
                            term.type().equals(DataType.BOOLEAN) ? value.code() : Words.of(value)));
        });
        Expr row = writer.startRow(slots.size());
        for (int field : fused) {
            Slot slot = slots.get(field);
            if (slot.term().canFail()) {
                code.run(machine, "pass", constant(starts[field]));
            }
            writer.putField(row, slots.size(), field, shared.stream(slot.term()), slot.need());
        }
        code.run(machine, "endRow", row);
        return row;
    }

    VectorProgram compile(ClassCompiler classes) {
        Function<Cancellation, ClassCompiler> later = classes.later();
        return assembler.finish(slots.size(), classes, new TierUp(cancellation -> fuse(later.apply(cancellation))));
    }

    /** Generates the code that takes over from the instructions once they are hot. It reads the same inputs. */
    private Function<Environment, FusedFields> fuse(ClassCompiler classes) {
        Code code = classes.newCode();
        Map<Term, Column> placeholders = new LinkedHashMap<>();
        assembler.inputs().keySet().forEach(input -> placeholders.put(input, Column.of("input", input)));
        List<Column> columns = List.copyOf(placeholders.values());
        List<Integer> registers = List.copyOf(assembler.inputs().values());
        List<Term> terms = fields.stream()
                .mapToObj(field -> Terms.substitute(slots.get(field).term(), placeholders))
                .toList();
        code.method(FusedFields.class, "fill", given -> {
            Scope scope = new Scope(code)
                    .bindOnDemand(
                            columns,
                            i -> RegisterAccess.of(
                                            code,
                                            columns.get(i).type(),
                                            given.get(0),
                                            constant(registers.get(i)),
                                            given.get(1))
                                    .read(given.get(2)))
                    .sharing(terms);
            ValueWriter writer = new ValueWriter(code, PipelineBuilder.outputBuffer(code));
            Iterator<Term> next = terms.iterator();
            fields.stream()
                    .forEach(field ->
                            writer.putField(given.get(3), slots.size(), field, scope.stream(next.next()), Need.ALL));
        });
        GeneratedClass generated = classes.compile(code, "Fields", FusedFields.class);
        return environment -> (FusedFields) generated.instantiate(environment);
    }
}
