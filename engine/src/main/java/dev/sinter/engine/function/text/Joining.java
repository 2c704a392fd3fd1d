package dev.sinter.engine.function.text;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;

/** The functions that make one string of several. */
public final class Joining {
    private Joining() {}

    @SqlFunction(
            name = {"concat", "||"},
            signature = "(T...) -> T",
            doc = "Strings, binaries or arrays joined end to end; null if any is null.")
    static Term concat(Invocation call) {
        DataType type = TextArguments.binaryOrString(call, 0, call.count());
        return call.apply(Concat.INSTANCE, type, TextArguments.from(call, 0, type));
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
        int filled = Math.min(size, pattern.length());
        System.arraycopy(pattern.bytes(), pattern.offset(), target, from, filled);
        for (; filled < size; filled *= 2) {
            System.arraycopy(target, from, target, from + filled, Math.min(filled, size - filled));
        }
    }
}
