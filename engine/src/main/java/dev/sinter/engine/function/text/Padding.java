package dev.sinter.engine.function.text;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;

/** The functions that bring a string or a binary to a length. */
public final class Padding {
    private Padding() {}

    @SqlFunction(
            name = "lpad",
            signature = "(T, length int, padding T = ' ') -> T",
            doc = "A string cut to a length, or padded to it at the start. A binary is padded with zeros by default.")
    static Term lpad(Invocation call) {
        return pad(call, true);
    }

    @SqlFunction(
            name = "rpad",
            signature = "(T, length int, padding T = ' ') -> T",
            doc = "A string cut to a length, or padded to it at the end. A binary is padded with zeros by default.")
    static Term rpad(Invocation call) {
        return pad(call, false);
    }

    private static Term pad(Invocation call, boolean atStart) {
        boolean binary =
                TextArguments.isBinary(call.arity(2, 3), 0) && (call.count() == 2 || TextArguments.isBinary(call, 2));
        Literal padding = binary ? new Literal(DataType.BINARY, Slice.of(new byte[1])) : Literal.of(" ");
        return call.apply(
                call.method(Padding.class, binary ? "padBytes" : "padCharacters")
                        .with(atStart),
                padding.type(),
                call.argument(0, padding.type()),
                call.argument(1, DataType.INT),
                call.argumentOr(2, padding));
    }

    public static Slice padCharacters(Slice text, int length, Slice padding, boolean atStart, Slice result) {
        int missing = Math.max(0, length) - Utf8.count(text);
        if (missing <= 0 || padding.length() == 0) {
            return Substrings.substring(text, 1, length, result);
        }
        int each = Utf8.count(padding);
        long size = each == padding.length()
                ? missing
                : (long) (missing / each) * padding.length() + Utf8.skip(padding, 0, missing % each);
        return extend(text, size, padding, atStart, result);
    }

    public static Slice padBytes(Slice bytes, int length, Slice padding, boolean atStart, Slice result) {
        return length <= bytes.length() || padding.length() == 0
                ? Substrings.subrange(bytes, 1, length, result)
                : extend(bytes, length - bytes.length(), padding, atStart, result);
    }

    private static Slice extend(Slice text, long added, Slice padding, boolean atStart, Slice result) {
        byte[] target = result.allocate(added + text.length());
        Joining.fill(target, atStart ? 0 : text.length(), (int) added, padding);
        System.arraycopy(text.bytes(), text.offset(), target, atStart ? (int) added : 0, text.length());
        return result;
    }
}
