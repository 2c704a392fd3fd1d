package dev.sinter.engine.function.numberformat;

import static dev.sinter.ErrorCondition.CONVERSION_INVALID_INPUT;
import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;
import static dev.sinter.ErrorCondition.NON_FOLDABLE_ARGUMENT;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.math.Radixes;
import dev.sinter.engine.function.text.Charsets;
import dev.sinter.engine.function.text.Utf8;
import dev.sinter.engine.runtime.Outcome;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.Locale;

/** Converts between binaries and strings in a format that is given by name. */
public final class BinaryFormats {
    private static final String READS = "(string, format string = 'hex') -> binary";

    private BinaryFormats() {}

    /** Binds {@code to_char} of a binary. */
    static Term toChar(Invocation call) {
        if (!call.argument(1).type().equals(DataType.STRING) || !call.known(1).isConstant()) {
            throw new SinterException(
                    NON_FOLDABLE_ARGUMENT,
                    "The format of a binary is " + call.argument(1) + ". Give a constant string.");
        }
        Literal format = call.constant(1, DataType.STRING);
        return switch (format.isNull() ? "" : format.stringValue().trim().toLowerCase(Locale.ROOT)) {
            case "hex" -> call.function("hex", call.argument(0));
            case "base64" -> call.function("base64", call.argument(0));
            case "utf-8" -> call.function("decode", call.argument(0), Literal.of("utf-8"));
            default ->
                throw new SinterException(
                        INVALID_PARAMETER_VALUE,
                        format + " is no format of a binary. Give 'hex', 'base64' or 'utf-8'.");
        };
    }

    @SqlFunction(
            name = "to_binary",
            signature = READS,
            doc = "The bytes that a string stands for in a constant format: 'hex', 'base64' or 'utf-8'.")
    static Term toBinary(Invocation call) {
        return read(call, true);
    }

    @SqlFunction(
            name = "try_to_binary",
            signature = READS,
            doc = "As to_binary, but null for a malformed string or an unknown format.")
    static Term tryToBinary(Invocation call) {
        return read(call, false);
    }

    private static Term read(Invocation call, boolean raises) {
        Term text = call.arity(1, 2).argument(0, DataType.STRING);
        Literal format = call.constantOr(1, Literal.of("hex"));
        String name = format.isNull() ? "" : format.stringValue().toLowerCase(Locale.ROOT);
        if (name.equals("utf-8") || name.equals("utf8")) {
            return call.function("encode", text, Literal.of("utf-8"));
        }
        if (name.equals("hex") || name.equals("base64")) {
            MethodCall decode = call.method(BinaryFormats.class, name.equals("hex") ? "fromHex" : "fromBase64");
            return call.apply(decode.raising(raises).failing(false), DataType.BINARY, text);
        }
        if (!format.isNull() && raises) {
            throw call.mismatch(1, "'hex', 'base64' or 'utf-8'");
        }
        return Literal.nullOf(DataType.BINARY);
    }

    public static Slice fromHex(Slice text, Slice result, Outcome outcome) {
        Radixes.unhex(text, result, outcome);
        return outcome.takeNull() ? outcome.fail(result, () -> malformed(text, "hexadecimal")) : result;
    }

    public static Slice fromBase64(Slice text, Slice result, Outcome outcome) {
        return isBase64(text) ? Charsets.unbase64(text, result) : outcome.fail(result, () -> malformed(text, "Base64"));
    }

    /** Unlike {@code unbase64}, this passes over nothing but white space. Padding is whole, or left out. */
    private static boolean isBase64(Slice text) {
        int digits = 0;
        int padding = 0;
        for (int at = 0; at < text.length(); at = Utf8.nextCodePoint(text, at)) {
            int next = Utf8.codePointAt(text, at);
            if (next == '=') {
                padding++;
            } else if (padding > 0) {
                return false;
            } else if (next == '+' || next == '/' || (next < 0x80 && Character.isLetterOrDigit(next))) {
                digits++;
            } else if (!Character.isWhitespace(next)) {
                return false;
            }
        }
        return digits % 4 != 1 && (padding == 0 || padding == (-digits & 3));
    }

    private static SinterException malformed(Slice text, String format) {
        return new SinterException(
                CONVERSION_INVALID_INPUT,
                Excerpt.of(text) + " is not " + format + ". Correct it, or use try_to_binary to get null.");
    }
}
