package dev.sinter.engine.function.logic;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import dev.sinter.types.CharType;
import dev.sinter.types.DataType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A {@code CHAR(n)} column is compared with constants, or with its like, as if all had spaces added to one length. */
final class CharPadding {
    private CharPadding() {}

    /** Returns the two sides of a comparison, padded if that rule applies to them. */
    static List<Term> ofPair(Invocation call) {
        return padded(call, call.compared(0).type() instanceof CharType ? 0 : 1);
    }

    /** Returns the value and the list of an {@code IN}, padded if that rule applies to them. */
    static List<Term> ofList(Invocation call) {
        return padded(call, 0);
    }

    private static List<Term> padded(Invocation call, int subject) {
        List<Term> operands = call.arguments();
        if (!(call.compared(subject).type() instanceof CharType)) {
            return operands;
        }
        boolean allChars =
                IntStream.range(0, call.count()).allMatch(i -> call.compared(i).type() instanceof CharType);
        int[] lengths = IntStream.range(0, call.count())
                .map(i -> allChars || i == subject
                        ? ((CharType) call.compared(i).type()).length()
                        : constantLength(call, operands.get(i)))
                .toArray();
        if (Arrays.stream(lengths).anyMatch(length -> length < 0)) {
            return operands;
        }
        int longest = Arrays.stream(lengths).max().orElseThrow();
        return IntStream.range(0, lengths.length)
                .mapToObj(i -> lengths[i] == longest
                        ? operands.get(i)
                        : call.function("rpad", operands.get(i), Literal.of(longest)))
                .toList();
    }

    /** Returns how many characters a constant string has, or -1 for any other term. */
    private static int constantLength(Invocation call, Term operand) {
        if (!operand.type().equals(DataType.STRING) && !Types.isVoid(operand.type())) {
            return -1;
        }
        Term term = call.binder().known(operand);
        Literal value = term.isConstant() ? call.binder().folder().tryFold(term) : null;
        if (value == null) {
            return -1;
        }
        return value.isNull() ? 0 : (int) value.stringValue().codePoints().count();
    }
}
