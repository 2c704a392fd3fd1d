package dev.sinter.engine.function.text;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;

/** The sizes of strings and binaries. */
public final class Lengths {
    private Lengths() {}

    @SqlFunction(
            name = {"length", "len", "char_length", "character_length"},
            signature = "(string) -> int",
            doc = "The number of characters.")
    public static int length(Slice text) {
        return Utf8.count(text);
    }

    @SqlFunction(
            name = {"length", "len", "char_length", "character_length"},
            signature = "(binary) -> int",
            doc = "The number of bytes.")
    public static int bytes(Slice bytes) {
        return bytes.length();
    }

    @SqlFunction(name = "octet_length", signature = "(string | binary) -> int", doc = "The number of bytes.")
    static Term octetLength(Invocation call) {
        return measure(call, "bytes");
    }

    @SqlFunction(name = "bit_length", signature = "(string | binary) -> int", doc = "The number of bits.")
    static Term bitLength(Invocation call) {
        return measure(call, "bits");
    }

    public static int bits(Slice bytes) {
        return bytes.length() * Byte.SIZE;
    }

    private static Term measure(Invocation call, String method) {
        Term value = call.arity(1).argument(0, TextArguments.binaryOrString(call, 0, 1));
        return call.apply(call.method(Lengths.class, method).failing(false).cheap(), DataType.INT, value);
    }
}
