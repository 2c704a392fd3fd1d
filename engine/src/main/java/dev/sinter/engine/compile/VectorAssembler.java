package dev.sinter.engine.compile;

import static dev.sinter.engine.vector.VectorProgram.ALL_ROWS;
import static dev.sinter.engine.vector.VectorProgram.BLOCKS;
import static dev.sinter.engine.vector.VectorProgram.ROWS;
import static dev.sinter.engine.vector.VectorProgram.VALUES;

import dev.sinter.engine.function.logic.Case;
import dev.sinter.engine.function.logic.Coalesce;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.function.logic.IsNull;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Words;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.vector.Instruction;
import dev.sinter.engine.vector.Instruction.Opcode;
import dev.sinter.engine.vector.TierUp;
import dev.sinter.engine.vector.VectorProgram;
import dev.sinter.spi.memory.RowLayout;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Translates terms to the instructions of a {@link VectorProgram}, and gives out their registers. */
final class VectorAssembler {
    /** About what an instruction keeps of the heap, with its share of the terms. */
    private static final int INSTRUCTION_BYTES = 200;

    /** A selection that no instruction sets. */
    private static final int NO_ROWS = ALL_ROWS + BLOCKS;

    private static final Map<Operation, SpecialForm> SPECIAL_FORMS = Map.of(
            IsNull.INSTANCE, VectorAssembler::testNull,
            Coalesce.INSTANCE, VectorAssembler::coalesce,
            Connective.AND, VectorAssembler::connect,
            Connective.OR, VectorAssembler::connect,
            Case.INSTANCE, VectorAssembler::choose);

    /** An operation that is not strict, and so has instructions of its own. */
    private interface SpecialForm {
        void assemble(VectorAssembler assembler, int register, Call call, int rows);
    }

    /** Where the rows of a selection go that meet a test, and where the others do. */
    private record Split(int chosen, int others) {}

    /** Places of one size, which are used again so that they stay in the processor's cache. */
    private final class Stack {
        private final int size;
        private final List<Integer> places = new ArrayList<>();
        private int height;

        Stack(int size) {
            this.size = size;
        }

        int push() {
            if (height == places.size()) {
                places.add(allocate(size));
            }
            return places.get(height++);
        }
    }

    private final Primitives primitives = new Primitives();
    private final List<Instruction> instructions = new ArrayList<>();
    private final Map<Term, Integer> uses = new HashMap<>();
    /** The registers of the terms that the loop over the rows computes. */
    private final Map<Term, Integer> inputs = new LinkedHashMap<>();
    /** The registers of the repeated terms that have been computed for all rows. */
    private final Map<Term, Integer> kept = new HashMap<>();
    /** The registers for what is needed only until a call has been applied. */
    private final Stack registers = new Stack(VALUES + ROWS);

    private final Stack selections = new Stack(BLOCKS);

    private int words = NO_ROWS + BLOCKS;
    private int operations;

    /** Starts a program that will store these terms. */
    VectorAssembler(List<Term> terms) {
        terms.forEach(this::countUses);
    }

    /** Returns whether a term's own operation can run over vectors. Any other term has to be an input. */
    static boolean isVectorized(Term term) {
        if (!(term instanceof Call call && Primitives.holds(call.type()))) {
            return false;
        }
        Operation operation = call.operation();
        boolean isStrict = operation instanceof Lowering lowering
                && !lowering.strictOrder(call).isEmpty();
        for (Term argument : call.arguments()) {
            // A primitive builds in a constant that no register holds.
            if (!Primitives.holds(argument.type()) && !(isStrict && argument instanceof Literal)) {
                return false;
            }
        }
        return isStrict || SPECIAL_FORMS.containsKey(operation);
    }

    private void countUses(Term term) {
        if (isVectorized(term) && uses.merge(term, 1, Integer::sum) == 1) {
            for (Term child : term.children()) {
                countUses(child);
            }
        }
    }

    /** Adds the computing of a field. */
    void store(Term term, int field) {
        int register = operand(term, ALL_ROWS);
        DataType type = term.type();
        if (type.equals(DataType.BOOLEAN) || type.equals(DataType.FLOAT)) {
            int encoded = registers.push();
            apply(primitives.encoding(type), ALL_ROWS, Call.NOWHERE, register, encoded);
            register = encoded;
        }
        add(Opcode.STORE, ALL_ROWS, register, field, -1L >>> (Long.SIZE - Byte.SIZE * RowLayout.elementWidth(type)));
        registers.height = 0;
    }

    /** Evaluates a term for some rows, and returns its register: either its own, or the next of the stack. */
    private int operand(Term term, int rows) {
        if (hasOwnRegister(term, rows)) {
            return ownRegister(term);
        }
        int register = registers.push();
        into(register, term, rows);
        return register;
    }

    private boolean hasOwnRegister(Term term, int rows) {
        Integer count = uses.get(term);
        if (count == null) {
            return !(term instanceof Literal);
        }
        return (long) (count - 1) * term.cost() >= Operation.COSTLY
                && (rows == ALL_ROWS || !term.canFail() || kept.containsKey(term));
    }

    private int ownRegister(Term term) {
        if (!uses.containsKey(term)) {
            return inputs.computeIfAbsent(term, absent -> newRegister());
        }
        Integer known = kept.get(term);
        if (known != null) {
            return known;
        }
        int register = newRegister();
        compute(register, (Call) term, ALL_ROWS);
        kept.put(term, register);
        return register;
    }

    private void into(int register, Term term, int rows) {
        boolean isBoolean = term.type().equals(DataType.BOOLEAN);
        if (term instanceof Literal literal && literal.isNull()) {
            add(Opcode.SET_NULL, rows, register);
        } else if (term instanceof Literal literal) {
            add(isBoolean ? Opcode.FILL_BOOLEAN : Opcode.FILL, rows, register, Words.of(literal));
        } else if (hasOwnRegister(term, rows)) {
            add(isBoolean ? Opcode.COPY_BOOLEAN : Opcode.COPY, rows, ownRegister(term), register);
        } else {
            compute(register, (Call) term, rows);
        }
    }

    private void compute(int register, Call call, int rows) {
        operations++;
        int registersBelow = registers.height;
        int selectionsBelow = selections.height;
        SpecialForm form = SPECIAL_FORMS.get(call.operation());
        if (form != null) {
            form.assemble(this, register, call, rows);
        } else {
            applyStrictly(register, ((Lowering) call.operation()).withPassedConstants(call), rows);
        }
        registers.height = registersBelow;
        selections.height = selectionsBelow;
    }

    private void testNull(int register, Call call, int rows) {
        add(Opcode.TEST_NULL, rows, operand(call.argument(0), rows), register);
    }

    private void coalesce(int register, Call call, int rows) {
        List<Term> candidates = call.arguments();
        int open = rows;
        into(register, candidates.get(0), open);
        for (Term candidate : candidates.subList(1, candidates.size())) {
            open = split(Opcode.SPLIT_BY_NULL, open, register).chosen;
            into(register, candidate, open);
        }
    }

    private void connect(int register, Call call, int rows) {
        boolean isOr = call.operation() == Connective.OR;
        List<Term> conditions = call.arguments();
        int open = rows;
        into(register, conditions.get(0), open);
        for (Term condition : conditions.subList(1, conditions.size())) {
            open = split(isOr ? Opcode.SPLIT_BY_TRUE : Opcode.SPLIT_BY_FALSE, open, register).others;
            add(isOr ? Opcode.OR : Opcode.AND, open, operand(condition, open), register);
        }
    }

    private void choose(int register, Call call, int rows) {
        List<Term> arguments = call.arguments();
        int open = rows;
        for (int i = 0; i + 1 < arguments.size(); i += 2) {
            Split split = split(Opcode.SPLIT_BY_TRUE, open, operand(arguments.get(i), open));
            into(register, arguments.get(i + 1), split.chosen);
            open = split.others;
        }
        into(register, arguments.get(arguments.size() - 1), open);
    }

    private void applyStrictly(int register, Call call, int rows) {
        long[] operands = new long[call.arguments().size() + 1];
        List<Integer> earlier = new ArrayList<>();
        int open = rows;
        for (int index : ((Lowering) call.operation()).strictOrder(call)) {
            Term argument = call.argument(index);
            if (argument instanceof Literal literal && (literal.isNull() || !Primitives.holds(literal.type()))) {
                open = literal.isNull() ? NO_ROWS : open;
            } else if (argument instanceof Literal literal) {
                operands[index] = Words.of(literal);
            } else {
                // Where an earlier argument is null, the result is null whatever this one holds.
                while (argument.canFail() && !earlier.isEmpty()) {
                    open = split(Opcode.SPLIT_BY_NULL, open, earlier.remove(0)).others;
                }
                earlier.add(operand(argument, open));
                operands[index] = earlier.get(earlier.size() - 1);
            }
        }
        operands[operands.length - 1] = register;
        apply(primitives.applying(call), rows, call.position(), operands);
    }

    private Split split(Opcode test, int rows, int register) {
        Split split = new Split(selections.push(), selections.push());
        add(test, rows, register, split.chosen, split.others);
        return split;
    }

    private void apply(int primitive, int rows, int position, long... operands) {
        instructions.add(new Instruction(Opcode.APPLY, rows, operands, primitive, position));
    }

    private void add(Opcode opcode, int rows, long... operands) {
        instructions.add(new Instruction(opcode, rows, operands, -1, Call.NOWHERE));
    }

    private int newRegister() {
        return allocate(VALUES + ROWS);
    }

    private int allocate(int size) {
        words += size;
        return words - size;
    }

    Map<Term, Integer> inputs() {
        return inputs;
    }

    int primitives() {
        return primitives.count();
    }

    int operations() {
        return operations;
    }

    /** Returns how many instructions there are so far. */
    int size() {
        return instructions.size();
    }

    VectorProgram finish(int fields, ClassCompiler classes, TierUp tierUp) {
        classes.countConstants((long) INSTRUCTION_BYTES * instructions.size());
        return new VectorProgram(fields, instructions, words, primitives.compile(classes), tierUp);
    }
}
