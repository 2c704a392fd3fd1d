package dev.sinter.engine.function.text;

import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;

import dev.sinter.SinterException;
import dev.sinter.engine.emit.Methods;
import dev.sinter.engine.function.Invocation;
import dev.sinter.engine.function.MethodCall;
import dev.sinter.engine.function.SqlFunction;
import dev.sinter.engine.runtime.Cancellation;
import dev.sinter.engine.runtime.Slice;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;

/** The functions that look for one string in another. */
public final class Searching {
    private Searching() {}

    @SqlFunction(
            name = "contains",
            signature = "(string, string) -> boolean",
            doc = "Whether the second string, or binary, occurs in the first.")
    public static boolean contains(Slice text, Slice wanted, Cancellation cancellation) {
        return ByteSearch.first(text, wanted, 0, cancellation) >= 0;
    }

    @SqlFunction(
            name = "startswith",
            signature = "(string, string) -> boolean",
            doc = "Whether the first string, or binary, starts with the second.")
    public static boolean startsWith(Slice text, Slice prefix) {
        return ByteSearch.standsAt(text, 0, prefix);
    }

    public static boolean isStartsWith(Operation operation) {
        return operation instanceof MethodCall call
                && call.method().equals(Methods.only(Searching.class, "startsWith"));
    }

    @SqlFunction(
            name = "endswith",
            signature = "(string, string) -> boolean",
            doc = "Whether the first string, or binary, ends with the second.")
    public static boolean endsWith(Slice text, Slice suffix) {
        return ByteSearch.standsAt(text, text.length() - suffix.length(), suffix);
    }

    @SqlFunction(
            name = "instr",
            signature = "(string, wanted string, start int = 1, occurrence int = 1) -> int",
            doc = "Where an occurrence of a string begins, counting from 1, or 0. A negative start searches backward.")
    static Term instr(Invocation call) {
        call.arity(2, 4);
        return call.apply(
                call.method(Searching.class, "find").failing(call.count() == 4),
                DataType.INT,
                call.argument(0, DataType.STRING),
                call.argument(1, DataType.STRING),
                call.argumentOr(2, Literal.of(1)),
                call.argumentOr(3, Literal.of(1)));
    }

    public static int find(Slice text, Slice wanted, int start, int occurrence, Cancellation cancellation) {
        if (occurrence <= 0) {
            throw new SinterException(
                    INVALID_PARAMETER_VALUE, "instr cannot find occurrence " + occurrence + ". Count from 1.");
        }
        if (wanted.length() == 0) {
            return 1;
        }
        if (start == 0) {
            return 0;
        }
        return start > 0
                ? findForward(text, wanted, start - 1, occurrence, cancellation)
                : findBackward(text, wanted, Utf8.count(text) + start, occurrence, cancellation);
    }

    private static int findForward(Slice text, Slice wanted, int skipped, int occurrence, Cancellation cancellation) {
        int at = Utf8.skip(text, 0, skipped);
        int passed = skipped;
        int left = occurrence;
        for (int found = ByteSearch.first(text, wanted, at, cancellation);
                found >= 0;
                found = ByteSearch.first(text, wanted, at, cancellation)) {
            int plain = Utf8.endOfAscii(text, at, found);
            passed += plain - at;
            // Bytes that are found inside a character do not count.
            for (at = plain; at <= found; at = Utf8.next(text, at)) {
                passed++;
                if (at == found && --left == 0) {
                    return passed;
                }
            }
        }
        return 0;
    }

    private static int findBackward(Slice text, Slice wanted, int latest, int occurrence, Cancellation cancellation) {
        int found = latest < 0 ? -1 : ByteSearch.last(text, wanted, Utf8.skip(text, 0, latest), cancellation);
        for (int left = occurrence - 1; left > 0 && found >= 0; left--) {
            found = ByteSearch.last(text, wanted, found - 1, cancellation);
        }
        return found < 0 ? 0 : Utf8.count(text, found) + 1;
    }

    @SqlFunction(
            name = {"locate", "position"},
            signature = "(wanted string, string, start int = 1) -> int",
            doc = "Where the first string begins in the second, counting from 1, or 0.")
    static Term locate(Invocation call) {
        Term wanted = call.arity(2, 3).argument(0, DataType.STRING);
        Term text = call.argument(1, DataType.STRING);
        MethodCall search = call.method(Searching.class, "findFrom").failing(false);
        if (call.count() == 2) {
            return call.apply(search, DataType.INT, wanted, text, Literal.of(1));
        }
        // A null start gives 0, whatever the strings are.
        return call.binder()
                .let(
                        call.argument(2, DataType.INT),
                        start -> call.function(
                                "if",
                                call.function("isnull", start),
                                Literal.of(0),
                                call.apply(search, DataType.INT, wanted, text, start)));
    }

    public static int findFrom(Slice wanted, Slice text, int start, Cancellation cancellation) {
        return start <= 0 ? 0 : find(text, wanted, start, 1, cancellation);
    }

    @SqlFunction(
            name = "find_in_set",
            signature = "(string, string) -> int",
            doc = "Which item of a list with commas equals the first string, counting from 1, or 0.")
    public static int findInSet(Slice wanted, Slice list) {
        int item = 1;
        int start = 0;
        for (int at = 0; at <= list.length(); at++) {
            if (at == list.length() || list.byteAt(at) == ',') {
                if (at - start == wanted.length() && ByteSearch.standsAt(list, start, wanted)) {
                    return item;
                }
                item++;
                start = at + 1;
            }
        }
        return 0;
    }
}
