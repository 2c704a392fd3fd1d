package dev.sinter.backend.bytebuddy;

import dev.sinter.spi.code.Operator;
import net.bytebuddy.jar.asm.Opcodes;

/** Which instruction does what. */
final class Instructions {
    /** Rows convert from, and columns to, int, long, float and double. */
    private static final int[][] CONVERSIONS = {
        {Opcodes.NOP, Opcodes.I2L, Opcodes.I2F, Opcodes.I2D},
        {Opcodes.L2I, Opcodes.NOP, Opcodes.L2F, Opcodes.L2D},
        {Opcodes.F2I, Opcodes.F2L, Opcodes.NOP, Opcodes.F2D},
        {Opcodes.D2I, Opcodes.D2L, Opcodes.D2F, Opcodes.NOP}
    };

    private Instructions() {}

    static int forInts(Operator operator) {
        return switch (operator) {
            case ADD -> Opcodes.IADD;
            case SUBTRACT -> Opcodes.ISUB;
            case MULTIPLY -> Opcodes.IMUL;
            case DIVIDE -> Opcodes.IDIV;
            case REMAINDER -> Opcodes.IREM;
            case BIT_AND -> Opcodes.IAND;
            case BIT_OR -> Opcodes.IOR;
            case BIT_XOR -> Opcodes.IXOR;
            case SHIFT_LEFT -> Opcodes.ISHL;
            case SHIFT_RIGHT -> Opcodes.ISHR;
            case SHIFT_RIGHT_UNSIGNED -> Opcodes.IUSHR;
            default -> throw new IllegalArgumentException(operator + " compiles to a jump");
        };
    }

    /** Returns the jump that is taken when comparing an int with zero has this outcome. */
    static int jumpAgainstZero(Operator comparison, boolean outcome) {
        return switch (comparison) {
            case EQUAL -> outcome ? Opcodes.IFEQ : Opcodes.IFNE;
            case NOT_EQUAL -> outcome ? Opcodes.IFNE : Opcodes.IFEQ;
            case LESS -> outcome ? Opcodes.IFLT : Opcodes.IFGE;
            case LESS_OR_EQUAL -> outcome ? Opcodes.IFLE : Opcodes.IFGT;
            case GREATER -> outcome ? Opcodes.IFGT : Opcodes.IFLE;
            case GREATER_OR_EQUAL -> outcome ? Opcodes.IFGE : Opcodes.IFLT;
            default -> throw new IllegalArgumentException(comparison + " is no comparison");
        };
    }

    /** Returns the instruction that orders two longs, floats or doubles so that NaN fails the comparison. */
    static int comparison(Class<?> type, Operator comparison) {
        boolean nanIsGreater = comparison == Operator.LESS || comparison == Operator.LESS_OR_EQUAL;
        if (type == long.class) {
            return Opcodes.LCMP;
        } else if (type == float.class) {
            return nanIsGreater ? Opcodes.FCMPG : Opcodes.FCMPL;
        }
        return nanIsGreater ? Opcodes.DCMPG : Opcodes.DCMPL;
    }

    /** Returns the conversion between two numbers as the stack holds them, where a byte or a short is an int. */
    static int conversion(Class<?> from, Class<?> to) {
        return CONVERSIONS[rank(from)][rank(to)];
    }

    private static int rank(Class<?> type) {
        if (type == long.class) {
            return 1;
        } else if (type == float.class) {
            return 2;
        }
        return type == double.class ? 3 : 0;
    }
}
