package dev.sinter.engine.parse;

import static dev.sinter.ErrorCondition.NOT_A_CONSTANT_STRING;
import static dev.sinter.ErrorCondition.PARSE_EMPTY_STATEMENT;

import dev.sinter.SinterException;
import dev.sinter.engine.statement.StatementNode;
import dev.sinter.engine.statement.Written;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.TreeDepth;
import dev.sinter.internal.text.Nesting;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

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
    final ClauseParser clauses;
    private final String text;
    private int depth;

    private Parser(String text, Function<ExpressionNode, String> constants) {
        this.text = text;
        tokens = new Tokens(text);
        keywords = new Keywords(tokens);
        expressions = new ExpressionParser(this, tokens);
        operands = new OperandParser(this, tokens);
        calls = new CallParser(this, tokens);
        windows = new WindowParser(this, tokens);
        queries = new QueryParser(this, tokens);
        relations = new RelationParser(this, tokens);
        clauses = new ClauseParser(this, tokens);
        tokens.readIdentifierClauses(() -> identifierClause(constants));
    }

    /** Reads a statement whose {@code IDENTIFIER} clauses hold only string literals. */
    public static StatementNode parseStatement(String text) {
        return parseStatement(text, Parser::literalText);
    }

    /** Reads one statement, which may end in semicolons. {@code constants} works out what {@code IDENTIFIER} is given. */
    public static StatementNode parseStatement(String text, Function<ExpressionNode, String> constants) {
        Parser parser = new Parser(text, constants);
        Tokens tokens = parser.tokens;
        if (tokens.at(Token.Kind.END)) {
            throw new SinterException(PARSE_EMPTY_STATEMENT, "There is no statement. Try SELECT 1.").at(0);
        }
        StatementNode statement = new StatementParser(parser, tokens).statement();
        String expected = "the end of the statement";
        while (tokens.accept(";")) {
            expected = "only one statement";
        }
        tokens.expectEnd(expected);
        return statement;
    }

    /** Reads one expression, which may have an alias. */
    public static ExpressionNode parseExpression(String text) {
        return parseExpression(text, Parser::literalText);
    }

    public static ExpressionNode parseExpression(String text, Function<ExpressionNode, String> constants) {
        Parser parser = new Parser(text, constants);
        ExpressionNode expression = parser.expressions.namedExpression();
        parser.tokens.expectEnd("an operator or the end of the expression");
        return parser.checked(expression);
    }

    private static String literalText(ExpressionNode node) {
        if (node instanceof ExpressionNode.Literal literal && literal.value() instanceof String text) {
            return text;
        }
        throw new SinterException(NOT_A_CONSTANT_STRING, "IDENTIFIER needs a string literal here.").at(node.position());
    }

    private List<String> identifierClause(Function<ExpressionNode, String> constants) {
        int position = tokens.next().start();
        tokens.expect("(");
        Tokens name = new Tokens(constants.apply(checked(expressions.expression())));
        tokens.expect(")");
        try {
            List<String> parts = name.identifiers(".");
            name.expectEnd("the end of the name");
            return parts;
        } catch (SinterException error) {
            throw new SinterException(error.condition(), "In IDENTIFIER: " + error.problem()).at(position);
        }
    }

    /** Reads a query that a statement holds. */
    PlanNode query() {
        return checked(queries.query());
    }

    /** Reads an expression that a statement holds. */
    ExpressionNode expression() {
        return checked(expressions.expression());
    }

    /** Reads a tree, and keeps its text. */
    <N extends Node> Written<N> written(Supplier<N> reader) {
        int start = tokens.position();
        N node = reader.get();
        return new Written<>(node, tokens.textFrom(start));
    }

    /** Reads one or more items with commas between them. */
    <T> List<T> list(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        do {
            items.add(item.get());
        } while (tokens.accept(","));
        return List.copyOf(items);
    }

    <T> List<T> inParentheses(Supplier<T> item) {
        tokens.expect("(");
        List<T> items = list(item);
        tokens.expectEndOfList();
        return items;
    }

    /** Loops build chains such as {@code a[0][0]} and joins, so the count of recursions does not see all nesting. */
    <N extends Node> N checked(N tree) {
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
