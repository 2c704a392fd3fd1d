package dev.sinter.engine.vector;

import static dev.sinter.engine.vector.VectorProgram.ROWS;

import dev.sinter.SinterException;
import dev.sinter.engine.runtime.Environment;
import dev.sinter.engine.vector.Instruction.Opcode;
import dev.sinter.spi.memory.RowBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Runs a program for one driver. The generated loop puts each row's inputs here, and a page is completed at once. */
public final class VectorMachine {
    /** The key under which a loop finds its machine. */
    public static final Environment.Key<VectorMachine> KEY = new Environment.Key<>(VectorMachine.class);

    /** The first error in SQL order. The rows before its own are complete. */
    public record Failure(int row, SinterException error) {}

    private final VectorProgram program;
    private final Environment environment;
    private final Instruction[] instructions;
    private final Primitive[] primitives;
    private final Block[] blocks;
    private @Nullable FusedFields fused;

    /** The block that the loop puts inputs in. */
    private Block open;

    private int rows;
    private int instructionsPassed;

    /** {@code room} is how many bytes the rows of a page should take at most. */
    public VectorMachine(VectorProgram program, RowBuffer buffer, long room, Environment environment) {
        this.program = program;
        this.environment = environment;
        this.instructions = program.instructions().toArray(Instruction[]::new);
        this.primitives = program.primitives().stream()
                .map(primitive -> primitive.apply(environment))
                .toArray(Primitive[]::new);
        this.blocks = new Block[program.blocks(room)];
        Arrays.setAll(blocks, index -> new Block(program, buffer));
        this.open = blocks[0];
    }

    public int pageRows() {
        return blocks.length * ROWS;
    }

    public void put(int register, long word) {
        open.put(register, word);
    }

    public void put(int register, boolean value) {
        open.put(register, value);
    }

    public void putNull(int register) {
        open.putNull(register);
    }

    /** Says that the loop's next field comes after so many instructions, whose errors therefore come before its own. */
    public void pass(int count) {
        instructionsPassed = count;
    }

    /** Ends the row that starts at a place of the buffer. */
    public void endRow(int start) {
        open.endRow(start);
        open = blocks[++rows / ROWS % blocks.length];
        instructionsPassed = 0;
    }

    /** Fills in the open fields of the rows that were ended since the last call. */
    public @Nullable Failure complete() {
        Failure failure = instructionsPassed == 0 && tryAllRows() ? null : firstFailure();
        rows = 0;
        open = blocks[0];
        for (Block block : blocks) {
            block.clear();
        }
        return failure;
    }

    private boolean tryAllRows() {
        if (fused == null) {
            fused = program.tierUp().after(rows, environment);
        }
        int used = (rows + ROWS - 1) / ROWS;
        try {
            for (int index = 0; index < used; index++) {
                Block block = blocks[index];
                block.select(0, block.size());
                for (int row = 0; fused != null && row < block.size(); row++) {
                    fused.fill(block.words, row, block.start(row));
                }
            }
            if (fused == null && used > 0) {
                run(instructions.length, 0, used);
            }
            return true;
        } catch (SinterException notAlwaysTheFirst) {
            return false;
        }
    }

    /** Runs the rows one at a time, which is SQL order, and then the unfinished one as far as the loop had come. */
    private @Nullable Failure firstFailure() {
        for (int row = 0; row <= rows && row < pageRows(); row++) {
            blocks[row / ROWS].select(row % ROWS, row % ROWS + 1);
            try {
                run(row < rows ? instructions.length : instructionsPassed, row / ROWS, row / ROWS + 1);
            } catch (SinterException error) {
                return new Failure(row, error);
            }
        }
        return null;
    }

    private void run(int count, int firstBlock, int endBlock) {
        for (int next = 0; next < count; next++) {
            Instruction step = instructions[next];
            for (int index = firstBlock; index < endBlock; index++) {
                if (step.opcode() == Opcode.APPLY) {
                    apply(step, blocks[index].words);
                } else {
                    blocks[index].execute(step);
                }
            }
        }
    }

    private void apply(Instruction step, long[] words) {
        long selected = words[step.rows()];
        try {
            if (selected != 0) {
                primitives[step.primitive()].apply(selected, words, step.operands());
            }
        } catch (SinterException error) {
            throw error.at(step.position());
        }
    }
}
