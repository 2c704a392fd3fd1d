package dev.sinter.internal.text;

import static dev.sinter.ErrorCondition.IDENTIFIER_TOO_MANY_NAME_PARTS;
import static dev.sinter.ErrorCondition.INVALID_IDENTIFIER;
import static dev.sinter.ErrorCondition.PARSE_SYNTAX_ERROR;
import static dev.sinter.ErrorCondition.UNCLOSED_BRACKETED_COMMENT;
import static dev.sinter.ErrorCondition.UNSUPPORTED_FEATURE;

import dev.sinter.SinterException;
import dev.sinter.internal.text.Token.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A parser's place in a text. Tokens are found as they are needed, so a huge statement is never held as tokens. */
public final class Tokens {
    private static final int LONGEST_EXCERPT = 40;

    private final String text;
    private final Lexer lexer;
    private Token current;
    private @Nullable Token second;
    private @Nullable Supplier<List<String>> identifierClause;

    public Tokens(String text) {
        this.text = text;
        this.lexer = new Lexer(text);
        this.current = lexer.scan(0);
    }

    /** Has {@code IDENTIFIER(...)} stand for the dotted name that {@code clause} reads, from its keyword on. */
    public void readIdentifierClauses(Supplier<List<String>> clause) {
        identifierClause = clause;
    }

    /** Returns the token that comes next. */
    public Token current() {
        return current;
    }

    /** Returns where the current token starts. */
    public int position() {
        return current.start();
    }

    /** Returns the token after the current one. */
    public Token second() {
        if (second == null) {
            second = after(current);
        }
        return second;
    }

    /** Returns the token after any token. */
    public Token after(Token token) {
        return lexer.scan(token.end());
    }

    /** Returns the current token and moves past it. */
    public Token next() {
        Token token = current;
        current = second();
        second = null;
        return token;
    }

    /** Goes on from an offset, which may lie inside a token. */
    public void moveTo(int offset) {
        current = lexer.scan(offset);
        second = null;
    }

    public boolean at(String key) {
        return current.is(key);
    }

    public boolean at(String first, String then) {
        return current.is(first) && second().is(then);
    }

    public boolean at(Kind kind) {
        return current.kind() == kind;
    }

    /** Moves past a keyword or symbol if it comes next, and returns whether it did. */
    public boolean accept(String key) {
        boolean found = at(key);
        if (found) {
            next();
        }
        return found;
    }

    /** Moves past some keywords or symbols if all come next, and returns whether they did. */
    public boolean accept(String first, String... more) {
        Token token = current;
        boolean found = token.is(first);
        for (int i = 0; found && i < more.length; i++) {
            token = after(token);
            found = token.is(more[i]);
        }
        if (found) {
            moveTo(token.end());
        }
        return found;
    }

    public void expect(String first, String then) {
        expect(first);
        expect(then);
    }

    public void expect(String key) {
        if (!accept(key)) {
            throw unexpected(Character.isLetter(key.charAt(0)) ? key.toUpperCase(Locale.ROOT) : "'" + key + "'");
        }
    }

    /** Reads the parenthesis that closes a list. */
    public void expectEndOfList() {
        if (!accept(")")) {
            throw unexpected("',' or ')'");
        }
    }

    public void expectEnd(String expected) {
        if (!at(Kind.END)) {
            throw unexpected(expected);
        }
    }

    /** Reads a name, which any word may be, and returns it without its quotes. */
    public String identifier() {
        if (!atIdentifierClause()) {
            return word();
        }
        int position = position();
        List<String> parts = nameParts();
        if (parts.size() > 1) {
            throw new SinterException(
                            IDENTIFIER_TOO_MANY_NAME_PARTS,
                            "`" + String.join(".", parts) + "` has several parts. Give a plain name here.")
                    .at(position);
        }
        return parts.get(0);
    }

    /** Reads one part of a dotted name, or all that an {@code IDENTIFIER} clause gives. */
    public List<String> nameParts() {
        return atIdentifierClause() ? Objects.requireNonNull(identifierClause).get() : List.of(word());
    }

    private boolean atIdentifierClause() {
        return identifierClause != null && at("identifier", "(");
    }

    private String word() {
        if (!current.isIdentifier()) {
            throw unexpected("a name");
        }
        Token token = next();
        return token.kind() == Kind.WORD
                ? textOf(token)
                : text.substring(token.start() + 1, token.end() - 1).replace("``", "`");
    }

    /** Reads one or more names with a symbol between them. */
    public List<String> identifiers(String separator) {
        List<String> names = new ArrayList<>(2);
        do {
            names.addAll(separator.equals(".") ? nameParts() : List.of(identifier()));
        } while (accept(separator));
        return List.copyOf(names);
    }

    /** Reads {@code (a, b)}. */
    public List<String> identifiersInParentheses() {
        expect("(");
        List<String> names = identifiers(",");
        expectEndOfList();
        return names;
    }

    /** Reads one string literal and returns its value. */
    public String string() {
        if (!at(Kind.STRING)) {
            throw unexpected("a string in quotes");
        }
        return StringLiterals.decode(text, next());
    }

    /** See {@link Lexer#startsRawText}. */
    public boolean atRawText() {
        return lexer.startsRawText(current);
    }

    /** Reads the raw text that follows the current token, as {@link Lexer#endOfRawText} bounds it. */
    public String rawText() {
        int start = current.end();
        int end = lexer.endOfRawText(start);
        moveTo(end);
        return text.substring(start, end).strip();
    }

    /** Returns the text from an offset to the end of the last token that was read. */
    public String textFrom(int start) {
        Token last = lexer.scan(start);
        while (after(last).start() < position()) {
            last = after(last);
        }
        return text.substring(start, last.end());
    }

    /** Returns a token as it was written. */
    public String textOf(Token token) {
        return text.substring(token.start(), token.end());
    }

    /** Returns the error for finding the current token in place of what is described. */
    public SinterException unexpected(String expected) {
        if (at(Kind.INVALID)) {
            return invalidToken().at(position());
        }
        String found = at(Kind.END) ? "the end of the text" : "'" + excerpt(textOf(current)) + "'";
        return syntaxError("Syntax error at " + found + ": expected " + expected + ".")
                .at(position());
    }

    /** Returns the error for syntax that Spark has and Sinter does not, placed at the current token. */
    public SinterException unsupported(String feature, String advice) {
        return new SinterException(UNSUPPORTED_FEATURE, feature + " is not supported. " + advice).at(position());
    }

    /** Shortens text that a message quotes. */
    public static String excerpt(String text) {
        return text.length() <= LONGEST_EXCERPT
                ? text
                : text.substring(0, text.offsetByCodePoints(LONGEST_EXCERPT + 1, -1)) + "...";
    }

    private SinterException invalidToken() {
        String written = textOf(current);
        char first = written.charAt(0);
        if (first == '/') {
            return new SinterException(
                    UNCLOSED_BRACKETED_COMMENT, "This comment is never closed. Add */ for each /*, as comments nest.");
        }
        if (first == '`') {
            return syntaxError("This name is never closed. Add a backquote at its end.");
        }
        if (written.indexOf('\'') >= 0 || written.indexOf('"') >= 0) {
            return syntaxError("This string is never closed. Add a quote at its end, and write \\' for one inside it.");
        }
        if (Character.isLetterOrDigit(first) || first == '_') {
            return new SinterException(
                    INVALID_IDENTIFIER, "A name that is not ASCII needs backquotes: `" + excerpt(written) + "`.");
        }
        return syntaxError(String.format(
                Locale.ROOT,
                "Syntax error at '%s' (U+%04X), which can only stand inside quotes.",
                written,
                written.codePointAt(0)));
    }

    private static SinterException syntaxError(String problem) {
        return new SinterException(PARSE_SYNTAX_ERROR, problem);
    }
}
