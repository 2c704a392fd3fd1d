package dev.sinter.engine.function.text;

import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.function.collection.Rearranging;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.ArrayType;
import dev.sinter.types.DataType;

/** The functions that give a changed copy of a string. */
public final class Editing {
    private Editing() {}

    @SqlFunction(
            name = "reverse",
            signature = "(T) -> T",
            doc = "The characters of a string, the bytes of a binary or the elements of an array, from last to first.")
    static Term reverse(Invocation call) {
        if (call.arity(1).argument(0).type() instanceof ArrayType) {
            return Rearranging.reverse(call);
        }
        DataType type = TextArguments.binaryOrString(call, 0, 1);
        String method = type.equals(DataType.BINARY) ? "reverseBytes" : "reverseCharacters";
        return call.apply(call.method(Editing.class, method).failing(false), type, call.argument(0, type));
    }

    public static Slice reverseBytes(Slice bytes, Slice result) {
        int length = bytes.length();
        byte[] target = result.allocate(length);
        for (int at = 0; at < length; at++) {
            target[length - 1 - at] = bytes.byteAt(at);
        }
        return result;
    }

    public static Slice reverseCharacters(Slice text, Slice result) {
        if (Utf8.isAscii(text)) {
            return reverseBytes(text, result);
        }
        byte[] target = result.allocate(text.length());
        for (int at = 0; at < text.length(); ) {
            int end = Utf8.next(text, at);
            System.arraycopy(text.bytes(), text.offset() + at, target, text.length() - end, end - at);
            at = end;
        }
        return result;
    }

    @SqlFunction(
            name = "replace",
            signature = "(string, string, string = '') -> string",
            doc = "The first string, with the third in place of each occurrence of the second.",
            fails = true)
    public static Slice replace(Slice text, Slice wanted, Slice replacement, Slice result, Cancellation cancellation) {
        int found = wanted.length() == 0 ? -1 : ByteSearch.first(text, wanted, 0, cancellation);
        if (found < 0) {
            return text;
        }
        result.clear();
        int copied = 0;
        for (; found >= 0; found = ByteSearch.first(text, wanted, copied, cancellation)) {
            Utf8.append(result, text, copied, found).append(replacement);
            copied = found + wanted.length();
        }
        return Utf8.append(result, text, copied, text.length());
    }

    @SqlFunction(
            name = "quote",
            signature = "(string) -> string",
            doc = "The string in single quotes, with a backslash before each that it holds.",
            fails = true)
    public static Slice quote(Slice text, Slice result) {
        Slice valid = Utf8.repaired(text);
        result.clear().append('\'');
        for (int at = 0; at < valid.length(); at++) {
            if (valid.byteAt(at) == '\'') {
                result.append('\\');
            }
            result.append(valid.byteAt(at));
        }
        return result.append('\'');
    }

    @SqlFunction(
            name = "overlay",
            signature = "(T, replacement T, position int, length int = -1) -> T",
            doc = "A string or binary with a part replaced: by default, one as long as the replacement.")
    static Term overlay(Invocation call) {
        boolean binary = TextArguments.isBinary(call.arity(3, 4), 0);
        DataType type = binary ? DataType.BINARY : DataType.STRING;
        if (TextArguments.isBinary(call, 1) != binary) {
            throw call.mismatch(1, type.toString());
        }
        return call.apply(
                call.method(Editing.class, binary ? "overlayBytes" : "overlayCharacters"),
                type,
                call.argument(0, type),
                call.argument(1, type),
                call.argument(2, DataType.INT),
                call.argumentOr(3, Literal.of(-1)));
    }

    public static Slice overlayCharacters(
            Slice text, Slice replacement, int position, int length, Slice part, Slice result) {
        int resume = sum(position, length < 0 ? Utf8.count(replacement) : length);
        result.clear().append(Substrings.substring(text, 1, sum(position, -1), part));
        return result.append(replacement).append(Substrings.substring(text, resume, Integer.MAX_VALUE, part));
    }

    public static Slice overlayBytes(
            Slice bytes, Slice replacement, int position, int length, Slice part, Slice result) {
        int resume = sum(position, length < 0 ? replacement.length() : length);
        result.clear().append(Substrings.subrange(bytes, 1, sum(position, -1), part));
        return result.append(replacement).append(Substrings.subrange(bytes, resume, Integer.MAX_VALUE, part));
    }

    /** Adds, stopping at the ends of the range of an int. */
    private static int sum(int left, int right) {
        return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, (long) left + right));
    }

    @SqlFunction(
            name = "translate",
            signature = "(string, string, string) -> string",
            doc = "The first string, with each character of the second replaced by its match in the third, or removed.",
            fails = true)
    public static Slice translate(Slice text, Slice from, Slice to, Translation translation, Slice result) {
        return translation.between(from, to).apply(text, result);
    }

    @SqlFunction(
            name = "mask",
            parameters = {"str", "upperChar='X'", "lowerChar='x'", "digitChar='n'", "otherChar=NULL"},
            signature =
                    "(string, upper string = 'X', lower string = 'x', digit string = 'n', other string = NULL) -> string",
            doc = "The string with each kind of character replaced by a constant one, or kept if that is null.")
    static Term mask(Invocation call) {
        Term text = call.arity(1, 5).string(0);
        Mask mask = new Mask(
                maskCharacter(call, 1, 'X'),
                maskCharacter(call, 2, 'x'),
                maskCharacter(call, 3, 'n'),
                maskCharacter(call, 4, Mask.KEEP));
        return call.apply(call.method(Editing.class, "applyMask").with(mask), DataType.STRING, text);
    }

    private static int maskCharacter(Invocation call, int index, int byDefault) {
        if (index >= call.count()) {
            return byDefault;
        }
        call.string(index);
        Literal given = call.constant(index, DataType.STRING);
        if (given.isNull()) {
            return Mask.KEEP;
        }
        if (Utf8.count((Slice) given.value()) != 1) {
            throw call.mismatch(index, "one character");
        }
        return given.stringValue().codePointAt(0);
    }

    public static Slice applyMask(Slice text, Mask mask, Slice result) {
        result.clear();
        for (int at = 0; at < text.length(); at = Utf8.nextCodePoint(text, at)) {
            Utf8.append(result, mask.cover(Utf8.codePointAt(text, at)));
        }
        return result;
    }

    /** The code point that stands for each kind of character. */
    public record Mask(int upper, int lower, int digit, int other) {
        static final int KEEP = -1;

        int cover(int codePoint) {
            int cover = switch (Character.getType(codePoint)) {
                case Character.UPPERCASE_LETTER -> upper;
                case Character.LOWERCASE_LETTER -> lower;
                case Character.DECIMAL_DIGIT_NUMBER -> digit;
                default -> other;
            };
            return cover == KEEP ? codePoint : cover;
        }
    }
}
