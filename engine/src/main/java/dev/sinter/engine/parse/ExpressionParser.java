package dev.sinter.engine.parse;

import static dev.sinter.ErrorCondition.INVALID_ESC;
import static dev.sinter.ErrorCondition.INVALID_SQL_SYNTAX;
import static dev.sinter.ErrorCondition.SYNTAX_DISCONTINUED;

import dev.sinter.SinterException;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.Alias;
import dev.sinter.internal.syntax.ExpressionNode.Binary;
import dev.sinter.internal.syntax.ExpressionNode.Call;
import dev.sinter.internal.syntax.ExpressionNode.Lambda;
import dev.sinter.internal.syntax.ExpressionNode.Literal;
import dev.sinter.internal.syntax.ExpressionNode.Star;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.Precedence;
import dev.sinter.internal.syntax.RowValues;
import dev.sinter.internal.syntax.SubqueryNode.InSubquery;
import dev.sinter.internal.text.Nesting;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;

/** Reads operators and predicates, by precedence. Every chain is built by a loop, so its length costs no stack. */
final class ExpressionParser {
    private final Parser parser;
    private final Tokens tokens;

    ExpressionParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    ExpressionNode expression() {
        parser.enter();
        ExpressionNode expression = atLambda() ? lambda() : logical(Precedence.OR);
        parser.leave();
        return expression;
    }

    /** Reads an expression with no predicate or logic at its top, so that an {@code IN} after it is left unread. */
    ExpressionNode value() {
        parser.enter();
        ExpressionNode value = arithmetic(Precedence.COMPARISON);
        parser.leave();
        return value;
    }

    ExpressionNode namedExpression() {
        return withAlias(expression());
    }

    /** Reads one or more expressions with commas between them. */
    List<ExpressionNode> expressions() {
        return restOfList(expression());
    }

    List<ExpressionNode> restOfList(ExpressionNode first) {
        List<ExpressionNode> expressions = new ArrayList<>();
        expressions.add(first);
        while (tokens.accept(",")) {
            expressions.add(expression());
        }
        return List.copyOf(expressions);
    }

    List<ExpressionNode> restOfNamedList(ExpressionNode first) {
        List<ExpressionNode> expressions = new ArrayList<>();
        expressions.add(withAlias(first));
        while (tokens.accept(",")) {
            expressions.add(namedExpression());
        }
        return List.copyOf(expressions);
    }

    ExpressionNode withAlias(ExpressionNode value) {
        boolean named = tokens.accept("as") || (!(value instanceof Star) && parser.keywords.atColumnAlias());
        if (!named) {
            return value;
        }
        List<String> names = tokens.at("(") ? tokens.identifiersInParentheses() : List.of(tokens.identifier());
        parser.relations.refuseHyphen();
        return new Alias(value, names, value.position());
    }

    private boolean atLambda() {
        if (!tokens.at("(")) {
            return tokens.current().isIdentifier() && tokens.second().is("->");
        }
        Token token = tokens.second();
        while (token.isIdentifier()) {
            Token separator = tokens.after(token);
            if (!separator.is(",")) {
                return separator.is(")") && tokens.after(separator).is("->");
            }
            token = tokens.after(separator);
        }
        return false;
    }

    private ExpressionNode lambda() {
        int position = tokens.position();
        List<String> parameters = tokens.at("(") ? tokens.identifiersInParentheses() : List.of(tokens.identifier());
        tokens.expect("->");
        return new Lambda(parameters, logical(Precedence.OR), position);
    }

    private ExpressionNode logical(int loosest) {
        ExpressionNode left = negation();
        for (int precedence = infixPrecedence(); precedence >= loosest; precedence = infixPrecedence()) {
            if (precedence > Precedence.AND) {
                throw tokens.unexpected("AND or OR, or parentheses around the predicate before it");
            }
            Token operator = tokens.next();
            ExpressionNode right = precedence == Precedence.OR ? logical(Precedence.AND) : negation();
            left = new Binary(operator.key(), left, right, operator.start());
        }
        return left;
    }

    private ExpressionNode negation() {
        List<Token> prefixes = List.of();
        while (tokens.at("!") || parser.keywords.atPrefix("not")) {
            prefixes = takePrefix(prefixes);
        }
        return applyPrefixes(prefixes, predicate(arithmetic(Precedence.COMPARISON)));
    }

    private ExpressionNode arithmetic(int loosest) {
        ExpressionNode left = signed();
        for (int precedence = infixPrecedence(); precedence >= loosest; precedence = infixPrecedence()) {
            Token operator = tokens.next();
            left = infix(operator, left, arithmetic(precedence + 1));
        }
        return left;
    }

    private int infixPrecedence() {
        int precedence = Precedence.of(tokens.current().key());
        boolean alias =
                precedence != Precedence.NONE && tokens.at(Token.Kind.WORD) && Keywords.endsItem(tokens.second());
        return alias || parser.keywords.atPipe() ? Precedence.NONE : precedence;
    }

    private static ExpressionNode infix(Token operator, ExpressionNode left, ExpressionNode right) {
        int position = operator.start();
        return switch (operator.key()) {
            case "<>", "!=" -> not(new Binary("=", left, right, position), position);
            case "==" -> new Binary("=", left, right, position);
            case "!>" -> new Binary("<=", left, right, position);
            case "!<" -> new Binary(">=", left, right, position);
            default -> new Binary(operator.key(), left, right, position);
        };
    }

    private ExpressionNode signed() {
        List<Token> prefixes = List.of();
        while (tokens.at("+") || tokens.at("~") || (tokens.at("-") && !parser.operands.atNegativeNumber())) {
            prefixes = takePrefix(prefixes);
        }
        return applyPrefixes(prefixes, parser.operands.operand());
    }

    /** Most operands have no prefix, so the list is made only for the first. */
    private List<Token> takePrefix(List<Token> prefixes) {
        if (prefixes.size() > Nesting.LIMIT) {
            throw Nesting.tooDeep(tokens.position());
        }
        List<Token> grown = prefixes.isEmpty() ? new ArrayList<>() : prefixes;
        grown.add(tokens.next());
        return grown;
    }

    private static ExpressionNode applyPrefixes(List<Token> prefixes, ExpressionNode operand) {
        ExpressionNode result = operand;
        for (int i = prefixes.size() - 1; i >= 0; i--) {
            String function = switch (prefixes.get(i).key()) {
                case "+" -> "positive";
                case "-" -> "negative";
                case "~" -> "~";
                default -> "not";
            };
            result = Call.ofSyntax(function, List.of(result), prefixes.get(i).start());
        }
        return result;
    }

    private ExpressionNode predicate(ExpressionNode value) {
        int position = tokens.position();
        if (tokens.at("is") && !Keywords.endsItem(tokens.second())) {
            tokens.next();
            return is(value, acceptNot(), position);
        }
        boolean negated = (tokens.at("not") || tokens.at("!")) && isPredicate(tokens.second()) && acceptNot();
        if (!negated && (!isPredicate(tokens.current()) || Keywords.endsItem(tokens.second()))) {
            return value;
        }
        String keyword = tokens.next().key();
        if (keyword.endsWith("like") && !keyword.equals("rlike") && atQuantifier()) {
            return quantifiedLike(value, keyword.equals("ilike"), negated, position);
        }
        ExpressionNode predicate = switch (keyword) {
            case "in" -> in(value, position);
            case "between" -> between(value, position);
            case "like", "ilike" -> like(keyword, value, position);
            default -> Call.ofSyntax("rlike", List.of(value, arithmetic(Precedence.COMPARISON)), position);
        };
        return negated ? not(predicate, position) : predicate;
    }

    private static boolean isPredicate(Token token) {
        return switch (token.key()) {
            case "in", "between", "like", "ilike", "rlike", "regexp" -> true;
            default -> false;
        };
    }

    private boolean acceptNot() {
        if (tokens.at("!")) {
            throw new SinterException(SYNTAX_DISCONTINUED, "'!' is only a prefix operator. Write NOT here.")
                    .at(tokens.position());
        }
        return tokens.accept("not");
    }

    private ExpressionNode is(ExpressionNode value, boolean negated, int position) {
        if (tokens.at("null") || tokens.at("unknown")) {
            return Call.ofSyntax((negated ? "isnot" : "is") + tokens.next().key(), List.of(value), position);
        }
        boolean distinct = tokens.accept("distinct", "from");
        if (!distinct && !tokens.at("true") && !tokens.at("false")) {
            throw tokens.unexpected("NULL, TRUE, FALSE, UNKNOWN or DISTINCT FROM");
        }
        ExpressionNode other = distinct
                ? arithmetic(Precedence.COMPARISON)
                : new Literal(DataType.BOOLEAN, tokens.next().is("true"), position);
        ExpressionNode same = new Binary("<=>", value, other, position);
        return negated == distinct ? same : not(same, position);
    }

    private ExpressionNode between(ExpressionNode value, int position) {
        ExpressionNode low = arithmetic(Precedence.COMPARISON);
        tokens.expect("and");
        return Call.ofSyntax("between", List.of(value, low, arithmetic(Precedence.COMPARISON)), position);
    }

    private ExpressionNode in(ExpressionNode value, int position) {
        openList("IN");
        Node first = parser.queries.queryOrExpression();
        if (first instanceof PlanNode query) {
            tokens.expect(")");
            return new InSubquery(RowValues.of(value), query, position);
        }
        List<ExpressionNode> arguments = new ArrayList<>(restOfList((ExpressionNode) first));
        tokens.expectEndOfList();
        arguments.add(0, value);
        return Call.ofSyntax("in", List.copyOf(arguments), position);
    }

    private ExpressionNode like(String function, ExpressionNode value, int position) {
        ExpressionNode pattern = arithmetic(Precedence.COMPARISON);
        if (!tokens.at("escape") || tokens.second().kind() != Token.Kind.STRING) {
            return Call.ofSyntax(function, List.of(value, pattern), position);
        }
        tokens.next();
        int escapePosition = tokens.position();
        String escape = tokens.string();
        if (escape.length() != 1) {
            throw new SinterException(INVALID_ESC, "ESCAPE takes a string of one character.").at(escapePosition);
        }
        return Call.ofSyntax(
                function, List.of(value, pattern, new Literal(DataType.STRING, escape, escapePosition)), position);
    }

    private boolean atQuantifier() {
        return tokens.at("any", "(") || tokens.at("some", "(") || tokens.at("all", "(");
    }

    private ExpressionNode quantifiedLike(ExpressionNode value, boolean ignoreCase, boolean negated, int position) {
        String function = (negated ? "notlike" : "like") + (tokens.next().is("all") ? "all" : "any");
        openList("LIKE");
        List<ExpressionNode> arguments = new ArrayList<>(expressions());
        tokens.expectEndOfList();
        arguments.add(0, value);
        if (ignoreCase) {
            arguments.replaceAll(argument -> Call.ofSyntax("lower", List.of(argument), argument.position()));
        }
        return Call.ofSyntax(function, List.copyOf(arguments), position);
    }

    private void openList(String predicate) {
        tokens.expect("(");
        if (tokens.at(")")) {
            throw new SinterException(INVALID_SQL_SYNTAX, predicate + " needs at least one value in its list.")
                    .at(tokens.position());
        }
    }

    private static ExpressionNode not(ExpressionNode value, int position) {
        return Call.ofSyntax("not", List.of(value), position);
    }
}
