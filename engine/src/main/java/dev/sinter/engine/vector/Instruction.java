package dev.sinter.engine.vector;

/**
 * One step of a {@link VectorProgram}.
 *
 * @param selection where its selection lies
 * @param primitive the number of the primitive that it applies, if any
 * @param position the place in the SQL text of an error that this raises
 */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares two.
public record Instruction(Opcode opcode, int selection, long[] operands, int primitive, int position) {
    /** What an instruction does, with its operands. */
    public enum Opcode {
        /** Those of its {@link Primitive}. */
        APPLY,
        /** A register, and the one that gets its values. */
        COPY,
        /** As {@link #COPY}, for booleans. */
        COPY_BOOLEAN,
        /** A register, and the word that it gets. */
        FILL,
        /** As {@link #FILL}, for booleans. */
        FILL_BOOLEAN,
        /** A register, which becomes null. */
        SET_NULL,
        /** A register, and the boolean register that tells where it is null. */
        TEST_NULL,
        /** A register, and the selections that get the rows where it is null, and the others. */
        SPLIT_BY_NULL,
        /** A boolean register, and the selections that get the rows where it is true, and the others. */
        SPLIT_BY_TRUE,
        /** As {@link #SPLIT_BY_TRUE}, for where it is false. */
        SPLIT_BY_FALSE,
        /** A boolean register, and one that is not false, which becomes the conjunction of both. */
        AND,
        /** A boolean register, and one that is not true, which becomes the disjunction of both. */
        OR,
        /** A register, the field that it goes to, and a mask of the bits that its type has. */
        STORE
    }

    int operand(int index) {
        return (int) operands[index];
    }
}
