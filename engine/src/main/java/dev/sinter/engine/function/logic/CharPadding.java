package dev.sinter.engine.function.logic;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A {@code CHAR(n)} column is compared with constants and with its like as if all had spaces added to one length. */
final class CharPadding {
    private CharPadding() {}

    /** Returns the operands of a comparison, padded if that rule applies to them. */
    static List<Term> of(Invocation call, List<Term> operands) {
        if (operands.stream().noneMatch(operand -> operand instanceof Column column && column.charLength() > 0)) {
            return operands;
        }
        int[] lengths = operands.stream().mapToInt(CharPadding::length).toArray();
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

    /** Returns how many characters every value of an operand has, or -1 if that is not known. */
    private static int length(Term operand) {
        if (operand instanceof Literal literal && literal.isNull()) {
            return 0;
        }
        if (operand instanceof Literal literal && literal.type().equals(DataType.STRING)) {
            return (int) literal.stringValue().codePoints().count();
        }
        return operand instanceof Column column && column.charLength() > 0 ? column.charLength() : -1;
    }
}
