package dev.sinter.internal.text;

import dev.sinter.internal.text.Token.Kind;
import java.util.Locale;
import java.util.stream.Stream;

/** Finds the token at an offset of a text. It keeps no state and never throws, so looking ahead is free of effects. */
public final class Lexer {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final String text;

    public Lexer(String text) {
        this.text = text;
    }

    /** Returns the first token at or after an offset. Hints are skipped like other comments. */
    public Token scan(int offset) {
        int start = offset;
        while (start < text.length()) {
            if (isSpace(text.charAt(start))) {
                start++;
            } else if (isComment(start)) {
                int end = at(start) == '-' ? endOfLineComment(start) : endOfBracketedComment(start);
                if (end < 0) {
                    return unclosed(start);
                }
                start = end;
            } else {
                return token(start);
            }
        }
        return new Token(Kind.END, "", text.length(), text.length());
    }

    /** Returns whether a key follows {@code SET}, and not {@code TIME ZONE}, {@code VARIABLE name} or the like. */
    public boolean startsRawText(Token set) {
        Token word = scan(set.end());
        Token next = scan(word.end());
        boolean isKeyword = Stream.of("time", "var", "variable", "catalog").anyMatch(word::is);
        return !isKeyword || !(next.isIdentifier() || next.is("(") || next.kind() == Kind.STRING);
    }

    /**
     * Returns where the raw text after {@code SET} ends: before a semicolon, or before a comment that follows a space.
     * Only backquotes quote there.
     */
    public int endOfRawText(int offset) {
        int end = offset;
        int i = offset;
        while (i < text.length() && at(i) != ';' && !(i > end && isComment(i))) {
            char c = at(i);
            i = c == '`' ? Math.max(i, text.indexOf('`', i + 1)) + 1 : i + 1;
            end = isSpace(c) ? end : i;
        }
        return end;
    }

    private Token token(int start) {
        char first = text.charAt(start);
        char second = at(start + 1);
        if (isDigit(first) || (first == '.' && isDigit(second))) {
            return number(start);
        }
        if ((first == 'r' || first == 'R') && (second == '\'' || second == '"')) {
            int close = text.indexOf(second, start + 2);
            return close < 0 ? unclosed(start) : new Token(Kind.STRING, "", start, close + 1);
        }
        if (first == '\'' || first == '"' || first == '`') {
            return quoted(start, first);
        }
        if (isWordPart(first)) {
            return word(start);
        }
        String symbol = symbol(first, second, at(start + 2));
        return symbol.isEmpty()
                ? new Token(Kind.INVALID, "", start, text.offsetByCodePoints(start, 1))
                : new Token(Kind.SYMBOL, symbol, start, start + symbol.length());
    }

    private Token word(int start) {
        int end = start;
        boolean ascii = true;
        while (isWordPart(at(end))) {
            ascii &= at(end++) < 128;
        }
        return ascii
                ? new Token(Kind.WORD, text.substring(start, end).toLowerCase(Locale.ROOT), start, end)
                : new Token(Kind.INVALID, "", start, end);
    }

    private Token number(int start) {
        int integerEnd = skipDigits(start);
        int end = at(integerEnd) == '.' ? skipDigits(integerEnd + 1) : integerEnd;
        if (lowerAt(end) == 'e') {
            int exponent = at(end + 1) == '+' || at(end + 1) == '-' ? end + 2 : end + 1;
            end = isDigit(at(exponent)) ? skipDigits(exponent) : end;
        }
        end += switch (lowerAt(end)) {
            case 'y', 's', 'l' -> end == integerEnd ? 1 : 0;
            case 'f', 'd' -> 1;
            case 'b' -> lowerAt(end + 1) == 'd' ? 2 : 0;
            default -> 0;
        };
        if (!isWordPart(at(end))) {
            return new Token(Kind.NUMBER, "", start, end);
        }
        // A name may start with a digit, as in t.1st.
        if (integerEnd == start) {
            return new Token(Kind.SYMBOL, ".", start, start + 1);
        }
        return at(integerEnd) == '.' ? new Token(Kind.NUMBER, "", start, integerEnd) : word(start);
    }

    private Token quoted(int start, char quote) {
        int i = start + 1;
        while (i < text.length()) {
            char c = text.charAt(i);
            if (c == quote && at(i + 1) != quote) {
                return new Token(quote == '`' ? Kind.QUOTED_WORD : Kind.STRING, "", start, i + 1);
            }
            i += c == quote || (c == '\\' && quote != '`') ? 2 : 1;
        }
        return unclosed(start);
    }

    private static String symbol(char first, char second, char third) {
        return switch (first) {
            case '(' -> "(";
            case ')' -> ")";
            case '[' -> "[";
            case ']' -> "]";
            case ',' -> ",";
            case '.' -> ".";
            case ';' -> ";";
            case '?' -> "?";
            case '+' -> "+";
            case '*' -> "*";
            case '/' -> "/";
            case '%' -> "%";
            case '&' -> "&";
            case '^' -> "^";
            case '~' -> "~";
            case '-' -> second == '>' ? "->" : "-";
            case ':' -> second == ':' ? "::" : ":";
            case '|' -> second == '|' ? "||" : second == '>' ? "|>" : "|";
            case '=' -> second == '=' ? "==" : second == '>' ? "=>" : "=";
            case '!' -> second == '=' ? "!=" : second == '<' ? "!<" : second == '>' ? "!>" : "!";
            case '>' -> second == '=' ? ">=" : second != '>' ? ">" : third == '>' ? ">>>" : ">>";
            case '<' ->
                second == '=' ? (third == '>' ? "<=>" : "<=") : second == '>' ? "<>" : second == '<' ? "<<" : "<";
            default -> "";
        };
    }

    private boolean isComment(int start) {
        return (at(start) == '-' && at(start + 1) == '-') || (at(start) == '/' && at(start + 1) == '*');
    }

    private int endOfLineComment(int start) {
        int i = start;
        while (i < text.length() && at(i) != '\n' && at(i) != '\r') {
            i += at(i) == '\\' && at(i + 1) == '\n' ? 2 : 1;
        }
        return i;
    }

    /** Returns -1 if the comment is never closed. Comments nest, but a hint inside one opens nothing. */
    private int endOfBracketedComment(int start) {
        int open = 1;
        int i = start + 2;
        while (open > 0 && i < text.length()) {
            if (at(i) == '*' && at(i + 1) == '/') {
                open--;
                i += 2;
            } else if (at(i) == '/' && at(i + 1) == '*' && at(i + 2) != '+') {
                open++;
                i += 2;
            } else {
                i++;
            }
        }
        return open == 0 ? i : -1;
    }

    private Token unclosed(int start) {
        return new Token(Kind.INVALID, "", start, text.length());
    }

    private int skipDigits(int start) {
        int end = start;
        while (isDigit(at(end))) {
            end++;
        }
        return end;
    }

    private char at(int index) {
        return index < text.length() ? text.charAt(index) : '\0';
    }

    private char lowerAt(int index) {
        char c = at(index);
        return c >= 'A' && c <= 'Z' ? Character.toLowerCase(c) : c;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isWordPart(char c) {
        return (c >= 'a' && c <= 'z')
                || (c >= 'A' && c <= 'Z')
                || isDigit(c)
                || c == '_'
                || (c >= 128 && Character.isLetter(c));
    }

    private static boolean isSpace(char c) {
        return c == ' ' || (c >= '\t' && c <= '\r') || (c >= 128 && (Character.isSpaceChar(c) || c == BYTE_ORDER_MARK));
    }
}
