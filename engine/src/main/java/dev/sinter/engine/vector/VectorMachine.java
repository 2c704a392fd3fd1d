package dev.sinter.engine.vector;

import static dev.sinter.engine.vector.VectorProgram.BLOCKS;
import static dev.sinter.engine.vector.VectorProgram.BLOCK_ROWS;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.spi.memory.RowBuffer;
import org.jspecify.annotations.Nullable;

/** Runs a program for one driver. The generated loop puts each row's inputs here, and a page is completed at once. */
public final class VectorMachine {
    /** The key under which a loop finds its machine. */
    public static final Environment.Key<VectorMachine> KEY = new Environment.Key<>(VectorMachine.class);

    /** The first error in SQL order. The rows before its own are complete. */
    public record Failure(int row, SinterException error) {}

    private final VectorProgram program;
    private final Environment environment;
    private final Primitive[] primitives;
    private final Registers registers;
    private final OpenRows rows;
    private final int pageRows;
    private @Nullable FusedFields fused;
    private int instructionsPassed;

    /** {@code room} is how many bytes the rows of a page should take at most. */
    public VectorMachine(VectorProgram program, RowBuffer buffer, long room, Environment environment) {
        this.program = program;
        this.environment = environment;
        this.primitives = program.primitives().stream()
                .map(primitive -> primitive.apply(environment))
                .toArray(Primitive[]::new);
        this.registers = new Registers(program.words());
        this.rows = new OpenRows(buffer, program.fields());
        this.pageRows = program.pageRows(room);
    }

    public int pageRows() {
        return pageRows;
    }

    /** Returns how many bytes the first page of so many rows takes at least. */
    public int pageBytes(int inputRows) {
        return Math.min(inputRows, pageRows) * program.rowBytes();
    }

    public void put(int register, long word) {
        registers.put(register, rows.size(), word);
    }

    public void put(int register, boolean value) {
        registers.put(register, rows.size(), value);
    }

    public void putNull(int register) {
        registers.putNull(register, rows.size());
    }

    /** Says that the loop's next field comes after so many instructions, whose errors therefore come before its own. */
    public void pass(int count) {
        instructionsPassed = count;
    }

    /** Ends the row that starts at a place of the buffer. */
    public void endRow(int start) {
        rows.add(start);
        instructionsPassed = 0;
    }

    /** Fills in the open fields of the rows that were ended since the last call. */
    public @Nullable Failure complete() {
        Failure failure = instructionsPassed == 0 && tryAllRows() ? null : firstFailure();
        rows.clear();
        return failure;
    }

    private boolean tryAllRows() {
        if (fused == null) {
            fused = program.tierUp().after(rows.size(), environment);
        }
        try {
            if (fused != null) {
                runFused(fused);
            } else if (rows.size() > 0) {
                run(program.instructions().size(), 0, rows.size());
            }
            return true;
        } catch (SinterException notAlwaysTheFirst) {
            return false;
        }
    }

    private void runFused(FusedFields fields) {
        for (int row = 0; row < rows.size(); row++) {
            fields.fill(registers.words, row / BLOCK_ROWS, row % BLOCK_ROWS, rows.start(row));
        }
    }

    /** Runs the rows one at a time, which is SQL order, and then the unfinished one as far as the loop had come. */
    private @Nullable Failure firstFailure() {
        for (int row = 0; row <= rows.size() && row < pageRows; row++) {
            try {
                run(row < rows.size() ? program.instructions().size() : instructionsPassed, row, row + 1);
            } catch (SinterException error) {
                return new Failure(row, error);
            }
        }
        return null;
    }

    private void run(int count, int from, int to) {
        registers.select(from, to);
        for (int next = 0; next < count; next++) {
            execute(program.instructions().get(next), from, to);
        }
    }

    private void execute(Instruction step, int from, int to) {
        int selection = step.selection();
        int register = step.operand(0);
        switch (step.opcode()) {
            case APPLY -> apply(step);
            case COPY -> registers.copy(selection, register, step.operand(1));
            case COPY_BOOLEAN -> registers.copyBooleans(selection, register, step.operand(1));
            case FILL -> registers.fill(selection, register, step.operands()[1]);
            case FILL_BOOLEAN -> registers.fillBooleans(selection, register, step.operand(1) != 0);
            case SET_NULL -> registers.setNull(selection, register);
            case TEST_NULL -> registers.testNull(selection, register, step.operand(1));
            case SPLIT_BY_NULL -> registers.splitByNull(selection, register, step.operand(1), step.operand(2));
            case SPLIT_BY_TRUE -> registers.splitBy(true, selection, register, step.operand(1), step.operand(2));
            case SPLIT_BY_FALSE -> registers.splitBy(false, selection, register, step.operand(1), step.operand(2));
            case AND -> registers.connect(true, selection, register, step.operand(1));
            case OR -> registers.connect(false, selection, register, step.operand(1));
            case STORE -> {
                // A row that the loop left unfinished is evaluated only for its error, and has no place to store to.
                if (from < rows.size()) {
                    rows.store(registers.words, register, step.operand(1), step.operands()[2], from, to);
                }
            }
        }
    }

    private void apply(Instruction step) {
        Primitive primitive = primitives[step.primitive()];
        try {
            for (int block = 0; block < BLOCKS; block++) {
                long selected = registers.words[step.selection() + block];
                if (selected != 0) {
                    primitive.apply(registers.words, step.operands(), block, selected);
                }
            }
        } catch (SinterException error) {
            throw error.at(step.position());
        }
    }
}
