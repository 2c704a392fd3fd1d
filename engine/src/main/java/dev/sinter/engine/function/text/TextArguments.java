package dev.sinter.engine.function.text;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.stream.IntStream;

/** Checks and coerces the arguments of the functions on strings and binaries. */
final class TextArguments {
    private TextArguments() {}

    /** Returns binary if there are arguments in this range and all of them are binary, and otherwise string. */
    static DataType binaryOrString(Invocation call, int from, int to) {
        boolean binary = from < to && IntStream.range(from, to).allMatch(i -> isBinary(call, i));
        return binary ? DataType.BINARY : DataType.STRING;
    }

    /** Returns the arguments from {@code first} on, each implicitly cast to a type. */
    static List<Term> from(Invocation call, int first, DataType type) {
        return IntStream.range(first, call.count())
                .mapToObj(i -> call.argument(i, type))
                .toList();
    }

    static boolean isBinary(Invocation call, int index) {
        return call.argument(index).type().equals(DataType.BINARY);
    }
}
