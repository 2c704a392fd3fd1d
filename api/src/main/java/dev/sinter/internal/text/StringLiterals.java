package dev.sinter.internal.text;

import static dev.sinter.ErrorCondition.PARSE_SYNTAX_ERROR;

import dev.sinter.SinterException;
import java.util.HexFormat;

/** Turns string literals into their values, by Spark's escapes. */
final class StringLiterals {
    private StringLiterals() {}

    static String decode(String text, Token token) {
        char quote = text.charAt(token.start());
        if (quote == 'r' || quote == 'R') {
            return text.substring(token.start() + 2, token.end() - 1);
        }
        String body = text.substring(token.start() + 1, token.end() - 1);
        if (body.indexOf('\\') < 0 && body.indexOf(quote) < 0) {
            return body;
        }
        StringBuilder value = new StringBuilder(body.length());
        int i = 0;
        while (i < body.length()) {
            char c = body.charAt(i);
            if (c == '\\') {
                i = appendEscape(body, i + 1, value, token);
            } else {
                value.append(c);
                i += c == quote ? 2 : 1;
            }
        }
        return value.toString();
    }

    /** Appends what follows a backslash, and returns the index after it. */
    private static int appendEscape(String body, int start, StringBuilder value, Token token) {
        char c = body.charAt(start);
        int hexDigits = c == 'u' ? 4 : c == 'U' ? 8 : 0;
        if (hexDigits > 0 && hasDigits(body, start + 1, hexDigits, 16)) {
            int end = start + 1 + hexDigits;
            int codePoint = HexFormat.fromHexDigits(body, start + 1, end);
            if (!Character.isValidCodePoint(codePoint)) {
                throw new SinterException(
                                PARSE_SYNTAX_ERROR,
                                "\\" + body.substring(start, end) + " is no character. The last is \\U0010FFFF.")
                        .at(token.start() + start);
            }
            value.appendCodePoint(codePoint);
            return end;
        }
        if ((c == '0' || c == '1') && hasDigits(body, start, 3, 8)) {
            value.append((char) Integer.parseInt(body, start, start + 3, 8));
            return start + 3;
        }
        switch (c) {
            case '0' -> value.append('\0');
            case 'b' -> value.append('\b');
            case 'n' -> value.append('\n');
            case 'r' -> value.append('\r');
            case 't' -> value.append('\t');
            case 'Z' -> value.append('\032');
            // LIKE needs to see these two escaped.
            case '%', '_' -> value.append('\\').append(c);
            default -> value.append(c);
        }
        return start + 1;
    }

    private static boolean hasDigits(String body, int start, int count, int radix) {
        for (int i = start; i < start + count; i++) {
            if (i >= body.length() || body.charAt(i) >= 128 || Character.digit(body.charAt(i), radix) < 0) {
                return false;
            }
        }
        return true;
    }
}
