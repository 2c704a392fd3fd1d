package dev.sinter.engine.function.math;

import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Code;
import dev.sinter.engine.emit.Exprs;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.lower.Lowering;
import dev.sinter.engine.lower.Value;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.spi.code.Operator;
import dev.sinter.types.DataType;
import java.util.List;

/** The operators and functions on the bits of integers. */
public final class Bitwise {
    private static final String INTEGERS = "(integer, integer) -> integer";
    private static final String SHIFT = "(int or bigint, distance int) -> int or bigint";

    private Bitwise() {}

    /** One of Java's operators, which on sign-extended ints is right for the narrower types too. */
    private record Instruction(Operator operator) implements Lowering.Strict, Lowering.Cheap {
        @Override
        public String label() {
            return operator.symbol();
        }

        @Override
        public Value apply(Code code, Call call, List<Value> arguments) {
            return Value.of(
                    code,
                    call.type(),
                    Exprs.binary(
                            arguments.get(0).code(), operator, arguments.get(1).code()));
        }
    }

    @SqlFunction(name = "&", signature = INTEGERS, doc = "The bits that are set in both integers.")
    static Term and(Invocation call) {
        return combine(call, Operator.BIT_AND);
    }

    @SqlFunction(name = "|", signature = INTEGERS, doc = "The bits that are set in either integer.")
    static Term or(Invocation call) {
        return combine(call, Operator.BIT_OR);
    }

    @SqlFunction(name = "^", signature = INTEGERS, doc = "The bits that are set in exactly one of two integers.")
    static Term xor(Invocation call) {
        return combine(call, Operator.BIT_XOR);
    }

    private static Term combine(Invocation call, Operator operator) {
        Operands operands = Operands.of(call);
        DataType type = operands.commonType(call.ansi(), DataType.INT);
        if (!Types.isIntegral(type)) {
            throw call.mismatch(Types.isIntegral(operands.left().type()) ? 1 : 0, "an integer");
        }
        return call.apply(new Instruction(operator), type, operands.as(call, type));
    }

    @SqlFunction(name = "~", signature = "(integer) -> integer", doc = "An integer with every bit inverted.")
    static Term not(Invocation call) {
        Term value = integer(call.arity(1));
        Term allBits = value.type().equals(DataType.BIGINT) ? Literal.of(-1L) : new Literal(value.type(), -1);
        return call.apply(new Instruction(Operator.BIT_XOR), value.type(), value, allBits);
    }

    @SqlFunction(
            name = {"shiftleft", "<<"},
            signature = SHIFT,
            doc = "An integer with its bits moved left.")
    static Term shiftLeft(Invocation call) {
        return shift(call, Operator.SHIFT_LEFT);
    }

    @SqlFunction(
            name = {"shiftright", ">>"},
            signature = SHIFT,
            doc = "An integer with its bits moved right, keeping its sign.")
    static Term shiftRight(Invocation call) {
        return shift(call, Operator.SHIFT_RIGHT);
    }

    @SqlFunction(
            name = {"shiftrightunsigned", ">>>"},
            signature = SHIFT,
            doc = "An integer with its bits moved right, filling with zeros.")
    static Term shiftRightUnsigned(Invocation call) {
        return shift(call, Operator.SHIFT_RIGHT_UNSIGNED);
    }

    private static Term shift(Invocation call, Operator operator) {
        DataType type = call.arity(2).argument(0).type().equals(DataType.BIGINT) ? DataType.BIGINT : DataType.INT;
        return call.apply(new Instruction(operator), type, call.argument(0, type), call.argument(1, DataType.INT));
    }

    @SqlFunction(
            name = "bit_count",
            signature = "(integer or boolean) -> int",
            doc = "The number of bits that are set in a value, once it is widened to 64 bits.")
    static Term bitCount(Invocation call) {
        Term value = call.arity(1).argument(0).type().equals(DataType.BOOLEAN) ? call.argument(0) : integer(call);
        return call.apply(
                call.method(Long.class, "bitCount").failing(false).cheap(),
                DataType.INT,
                call.cast(value, DataType.BIGINT));
    }

    @SqlFunction(
            name = {"bit_get", "getbit"},
            signature = "(integer, position int) -> tinyint",
            doc = "The bit at a position, counted from 0 at the least significant.")
    static Term bitGet(Invocation call) {
        Term value = integer(call.arity(2));
        return call.apply(
                call.method(Bitwise.class, "bitAt").with(Integers.bits(value.type())),
                DataType.TINYINT,
                call.cast(value, DataType.BIGINT),
                call.argument(1, DataType.INT));
    }

    public static int bitAt(long value, int position, int bits) {
        if (position < 0 || position >= bits) {
            throw new SinterException(
                    INVALID_PARAMETER_VALUE,
                    "There is no bit " + position + ". Give a position from 0 to " + (bits - 1) + ".");
        }
        return (int) (value >> position) & 1;
    }

    private static Term integer(Invocation call) {
        Term value = call.argument(0);
        if (Types.isVoid(value.type())) {
            return Literal.nullOf(DataType.INT);
        }
        if (!Types.isIntegral(value.type())) {
            throw call.mismatch(0, "an integer");
        }
        return value;
    }
}
