package dev.sinter.engine.parse;

import dev.sinter.internal.syntax.Precedence;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;

/**
 * Tells keywords from names. Spark reserves no word, so that {@code from}, {@code order} or {@code values} may be a
 * column. A word is a keyword only where the tokens after it fit.
 */
final class Keywords {
    private final Tokens tokens;

    Keywords(Tokens tokens) {
        this.tokens = tokens;
    }

    /** Returns whether the current token is this word, and an operand follows, as after {@code NOT} or {@code CASE}. */
    boolean atPrefix(String word) {
        return tokens.at(word) && startsOperand(tokens.second());
    }

    /** Returns whether the current token is a name for the expression before it, with no {@code AS}. */
    boolean atColumnAlias() {
        return tokens.current().isIdentifier()
                && (!atClause() || (!tokens.at("from") && tokens.second().is("from")));
    }

    /** Returns whether the current token is a name for the relation before it, with no {@code AS}. */
    boolean atTableAlias() {
        return tokens.current().isIdentifier() && !joinsRelations(tokens.current()) && !atClause();
    }

    /** Returns whether a token starts a query, in a place where an expression or a table could also stand. */
    boolean startsQuery(Token first) {
        return switch (first.key()) {
            case "select" -> startsOperand(tokens.after(first));
            case "with", "table", "from", "values" -> {
                Token second = tokens.after(first);
                yield startsOperand(second) && Precedence.of(second.key()) == Precedence.NONE && !second.is("not");
            }
            default -> false;
        };
    }

    /** Returns whether the current token goes on with a query in parentheses that has just ended. */
    boolean atRestOfQuery() {
        return switch (tokens.current().key()) {
            case "union", "intersect", "except", "minus", "order", "sort", "cluster", "distribute", "limit", "offset" ->
                atClause();
            default -> atPipe();
        };
    }

    /** Returns whether a pipe comes next. A lone bar is one only before the keyword of an operator. */
    boolean atPipe() {
        if (!tokens.at("|")) {
            return tokens.at("|>");
        }
        return switch (tokens.second().key()) {
            case "select", "extend", "set", "drop", "as", "where", "pivot", "unpivot", "tablesample", "aggregate" ->
                true;
            case "order", "cluster", "distribute", "sort", "limit", "offset", "window" -> true;
            default -> joinsRelations(tokens.second());
        };
    }

    /** Returns whether the current token starts a clause. */
    boolean atClause() {
        return switch (tokens.current().key()) {
            case "select", "from", "where", "having", "qualify", "limit", "offset" -> !endsItem(tokens.second());
            case "union", "intersect", "except", "minus" -> !endsItem(tokens.second());
            case "group", "order", "sort", "cluster", "distribute" ->
                tokens.second().is("by");
            case "lateral" -> tokens.second().is("view");
            case "insert" -> tokens.second().is("into") || tokens.second().is("overwrite");
            case "window" ->
                tokens.second().isIdentifier() && tokens.after(tokens.second()).is("as");
            case "tablesample" -> tokens.second().is("(");
            case "approx", "exact" -> tokens.second().is("nearest");
            case "pivot" -> opensClause(tokens.second());
            case "unpivot" ->
                opensClause(tokens.second()) || tokens.after(tokens.second()).is("nulls");
            default -> false;
        };
    }

    /** Returns whether a token is a parenthesis that does not open the names of an alias's columns. */
    private boolean opensClause(Token token) {
        return token.is("(") && !(tokens.after(token).isIdentifier() && endsItem(tokens.after(tokens.after(token))));
    }

    /** Returns whether a token ends an item of a list, so that a word before it can only be a name. */
    static boolean endsItem(Token token) {
        return token.is(",") || token.is(")") || token.is(";") || token.kind() == Token.Kind.END;
    }

    /** Returns whether a word is one of the few that cannot be a table's alias. */
    static boolean joinsRelations(Token token) {
        return switch (token.key()) {
            case "join", "inner", "cross", "left", "right", "full", "semi", "anti", "natural", "lateral" -> true;
            case "on", "using", "union", "intersect", "except", "minus" -> true;
            default -> false;
        };
    }

    /** Returns whether a token more likely starts an expression than follows one. */
    boolean startsOperand(Token token) {
        return switch (token.key()) {
            case "(", "+", "-", "~", "!", "*", "?", ":" -> true;
            case "as", "and", "or", "is", "in", "between", "then" -> false;
            case "like", "ilike", "rlike", "regexp", "div" ->
                tokens.after(token).is("(");
            case "from" -> {
                Token next = tokens.after(token);
                yield next.is("from") || (next.kind() == Token.Kind.SYMBOL && !next.is("("));
            }
            default -> token.kind() != Token.Kind.SYMBOL && token.kind() != Token.Kind.END;
        };
    }
}
