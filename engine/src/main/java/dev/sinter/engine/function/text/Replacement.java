package dev.sinter.engine.function.text;

import static dev.sinter.ErrorCondition.INVALID_REGEXP_REPLACE;

import dev.sinter.SinterException;
import dev.sinter.engine.function.Excerpt;
import dev.sinter.engine.runtime.Slice;

/** Reads what replaces a match: {@code $1} and <code>${name}</code> are groups, and a backslash quotes what follows. */
final class Replacement {
    private Replacement() {}

    static void append(Slice replacement, Matches match, Slice scratch, Slice result) {
        int at = 0;
        while (at < replacement.length()) {
            byte next = replacement.byteAt(at++);
            if (next != '$' && next != '\\') {
                result.append(next);
            } else if (at == replacement.length()) {
                throw faulty(replacement, "ends in " + (char) next);
            } else if (next == '\\') {
                result.append(replacement.byteAt(at++));
            } else {
                at = replacement.byteAt(at) == '{'
                        ? readNamedGroup(replacement, at + 1, match, scratch)
                        : readNumberedGroup(replacement, at, match, scratch);
                result.append(scratch);
            }
        }
    }

    /** Takes as many digits as still name a group, points {@code group} at it, and returns where they end. */
    private static int readNumberedGroup(Slice replacement, int from, Matches match, Slice group) {
        int number = 0;
        int at = from;
        for (; at < replacement.length(); at++) {
            int digit = replacement.byteAt(at) - '0';
            if (digit < 0 || digit > 9 || 10 * number + digit > match.groupCount()) {
                break;
            }
            number = 10 * number + digit;
        }
        if (at == from) {
            throw faulty(replacement, "has a $ that is not followed by a group from 0 to " + match.groupCount());
        }
        match.group(number, group);
        return at;
    }

    private static int readNamedGroup(Slice replacement, int from, Matches match, Slice group) {
        int end = from;
        while (end < replacement.length() && replacement.byteAt(end) != '}') {
            end++;
        }
        String name = group.set(replacement, from, end - from).toString();
        if (end == replacement.length() || match.group(name, group) == null) {
            throw faulty(replacement, "has a ${ that is not followed by the name of a group and a }");
        }
        return end + 1;
    }

    private static SinterException faulty(Slice replacement, String fault) {
        return new SinterException(
                INVALID_REGEXP_REPLACE,
                "The replacement " + Excerpt.of(replacement) + " " + fault
                        + ". Put a backslash before a $ or a backslash that stands for itself.");
    }
}
