package dev.sinter.engine.parse;

import dev.sinter.SinterException;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.StatementNode;
import dev.sinter.internal.syntax.TreeDepth;
import dev.sinter.internal.text.Nesting;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;

/**
 * Reads SQL text into the syntax tree. An error is placed at its index in the text.
 *
 * <p>The parser recurses once for each level of nesting, up to {@link Nesting#LIMIT}, which is more than an ordinary
 * stack holds: ask {@link Nesting#mayExceed} whether a text needs a thread with a large one.
 *
 * <p>An instance is one run over one text, and joins the parsers of the parts of the grammar.
 */
public final class Parser {
    final Tokens tokens;
    final Keywords keywords;
    final ExpressionParser expressions;
    final OperandParser operands;
    final CallParser calls;
    final WindowParser windows;
    final QueryParser queries;
    final RelationParser relations;
    private int depth;

    private Parser(String text) {
        tokens = new Tokens(text);
        keywords = new Keywords(tokens);
        expressions = new ExpressionParser(this, tokens);
        operands = new OperandParser(this, tokens);
        calls = new CallParser(this, tokens);
        windows = new WindowParser(this, tokens);
        queries = new QueryParser(this, tokens);
        relations = new RelationParser(this, tokens);
    }

    /** Reads one statement, which may end in semicolons. */
    public static StatementNode parseStatement(String text) {
        Parser parser = new Parser(text);
        Tokens tokens = parser.tokens;
        if (tokens.at(Token.Kind.END)) {
            throw new SinterException("PARSE_EMPTY_STATEMENT", "There is no statement. Try SELECT 1.").at(0);
        }
        StatementNode statement = new StatementParser(parser, tokens).statement();
        String expected = "the end of the statement";
        while (tokens.accept(";")) {
            expected = "only one statement";
        }
        tokens.expectEnd(expected);
        return checked(statement, text);
    }

    /** Reads one expression, which may have an alias. */
    public static ExpressionNode parseExpression(String text) {
        Parser parser = new Parser(text);
        ExpressionNode expression = parser.expressions.namedExpression();
        parser.tokens.expectEnd("an operator or the end of the expression");
        return checked(expression, text);
    }

    /** Loops build chains such as {@code a[0][0]} and joins, so the count of recursions does not see all nesting. */
    private static <N extends Node> N checked(N tree, String text) {
        if (text.length() > Nesting.LIMIT) {
            TreeDepth.check(tree);
        }
        return tree;
    }

    /** Counts a recursion. Every cycle in the grammar passes through here. */
    void enter() {
        if (depth++ > Nesting.LIMIT) {
            throw Nesting.tooDeep(tokens.position());
        }
    }

    void leave() {
        depth--;
    }
}
