package dev.sinter.engine.function.text;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.collection.Splicing;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The functions that make one string of several. */
public final class Joining {
    private Joining() {}

    @SqlFunction(
            name = {"concat", "||"},
            signature = "(T...) -> T",
            doc = "Strings, binaries or arrays joined end to end; null if any is null.")
    static Term concat(Invocation call) {
        if (call.arguments().stream().anyMatch(argument -> argument.type() instanceof ArrayType)) {
            return Splicing.concat(call);
        }
        DataType type = TextArguments.binaryOrString(call, 0, call.count());
        return call.apply(Concat.INSTANCE, type, TextArguments.from(call, 0, type));
    }

    @SqlFunction(
            name = "concat_ws",
            signature = "(separator string, string | array<string>...) -> string",
            doc = "The strings, and those in the arrays, with a separator between them. Nulls are left out.")
    static Term concatWithSeparator(Invocation call) {
        List<Term> arguments = new ArrayList<>();
        for (int i = 0; i < call.arity(1, Invocation.ANY).count(); i++) {
            boolean array = i > 0 && call.argument(i).type() instanceof ArrayType;
            arguments.add(call.argument(i, array ? ArrayType.of(DataType.STRING) : DataType.STRING));
        }
        return call.apply(ConcatWithSeparator.INSTANCE, DataType.STRING, arguments);
    }

    @SqlFunction(
            name = "elt",
            signature = "(int, T...) -> T",
            doc = "The string or binary that the number picks, counting from 1.")
    static Term elt(Invocation call) {
        DataType type = TextArguments.binaryOrString(call.arity(2, Invocation.ANY), 1, call.count());
        List<Term> arguments = new ArrayList<>(List.of(call.argument(0, DataType.INT)));
        arguments.addAll(TextArguments.from(call, 1, type));
        return call.apply(new Elt(call.ansi()), type, arguments);
    }

    @SqlFunction(name = "space", signature = "(int) -> string", doc = "That many spaces.")
    static Term space(Invocation call) {
        return call.function("repeat", Literal.of(" "), call.arity(1).argument(0, DataType.INT));
    }

    @SqlFunction(
            name = "repeat",
            signature = "(string, int) -> string",
            doc = "The string that many times over.",
            fails = true)
    public static Slice repeat(Slice text, int times, Slice result) {
        long size = (long) text.length() * Math.max(0, times);
        fill(result.allocate(size), 0, (int) size, text);
        return result;
    }

    /** Fills a range with a pattern, over and over. Each copy doubles what is there. */
    static void fill(byte[] target, int from, int size, Slice pattern) {
        if (pattern.length() == 1) {
            Arrays.fill(target, from, from + size, pattern.byteAt(0));
            return;
        }
        int filled = Math.min(size, pattern.length());
        System.arraycopy(pattern.bytes(), pattern.offset(), target, from, filled);
        for (; filled < size; filled *= 2) {
            System.arraycopy(target, from, target, from + filled, Math.min(filled, size - filled));
        }
    }
}
