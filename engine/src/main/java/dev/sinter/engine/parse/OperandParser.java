package dev.sinter.engine.parse;

import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.Call;
import dev.sinter.internal.syntax.ExpressionNode.Case;
import dev.sinter.internal.syntax.ExpressionNode.Cast;
import dev.sinter.internal.syntax.ExpressionNode.Field;
import dev.sinter.internal.syntax.ExpressionNode.Literal;
import dev.sinter.internal.syntax.ExpressionNode.Name;
import dev.sinter.internal.syntax.ExpressionNode.Parameter;
import dev.sinter.internal.syntax.ExpressionNode.Star;
import dev.sinter.internal.syntax.ExpressionNode.Subscript;
import dev.sinter.internal.syntax.ExpressionNode.When;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.SubqueryNode.ScalarSubquery;
import dev.sinter.internal.text.Nesting;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;
import dev.sinter.internal.text.TypeParser;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;

/** Reads what operators work on: literals, names, calls and parentheses, with their fields, subscripts and casts. */
final class OperandParser {
    private final Parser parser;
    private final Tokens tokens;
    private int unnamedParameters;

    OperandParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    ExpressionNode operand() {
        ExpressionNode operand = primary();
        while (true) {
            int position = tokens.position();
            if (tokens.accept("[")) {
                operand = new Subscript(operand, parser.expressions.expression(), position);
                tokens.expect("]");
            } else if (tokens.accept(".")) {
                int start = tokens.position();
                for (String name : tokens.nameParts()) {
                    operand = field(operand, start, name);
                }
            } else if (tokens.accept("::")) {
                operand = new Cast(operand, new TypeParser(tokens).type(), false, position);
            } else if (tokens.accept(":")) {
                operand = Call.ofSyntax(
                        ":", List.of(operand, new Literal(DataType.STRING, variantPath(), position)), position);
            } else if (tokens.at("collate")
                    && tokens.second().isIdentifier()
                    && !tokens.second().is("from")) {
                tokens.next();
                Literal collation = new Literal(DataType.STRING, String.join(".", tokens.identifiers(".")), position);
                operand = Call.ofSyntax("collate", List.of(operand, collation), position);
            } else {
                return operand;
            }
        }
    }

    /** Reads what follows a colon, as in {@code v:items[0].name}, and returns it as a path for {@code variant_get}. */
    private String variantPath() {
        StringBuilder path = new StringBuilder("$");
        do {
            if (!tokens.accept("[")) {
                // As in Spark, backquotes do not keep a dot or a bracket from dividing the path.
                path.append('.').append(tokens.identifier());
            } else {
                path.append(
                        tokens.at(Token.Kind.NUMBER)
                                ? "[" + tokens.textOf(tokens.next()) + "]"
                                : keyStep(tokens.string()));
                tokens.expect("]");
            }
        } while (tokens.at("[") || tokens.accept("."));
        return path.toString();
    }

    private static String keyStep(String key) {
        return key.matches("\\w+") ? "." + key : key.contains("'") ? "[\"" + key + "\"]" : "['" + key + "']";
    }

    /** A minus belongs to the number after it, so that the least value of each type can be written. */
    boolean atNegativeNumber() {
        return tokens.at("-") && tokens.second().kind() == Token.Kind.NUMBER;
    }

    private static ExpressionNode field(ExpressionNode base, int position, String name) {
        if (!(base instanceof Name prefix) || prefix.parts().size() > Nesting.LIMIT) {
            return new Field(base, name, position);
        }
        List<String> parts = new ArrayList<>(prefix.parts());
        parts.add(name);
        return new Name(List.copyOf(parts), prefix.position());
    }

    private ExpressionNode primary() {
        int position = tokens.position();
        return switch (tokens.current().kind()) {
            case NUMBER -> Literals.number(tokens.textOf(tokens.next()), position);
            case STRING -> adjacentStrings(position);
            case WORD -> word(position);
            case QUOTED_WORD -> nameOrCall(position);
            case SYMBOL, INVALID, END -> symbol(position);
        };
    }

    private ExpressionNode symbol(int position) {
        if (tokens.accept("(")) {
            return parenthesized(position);
        }
        if (tokens.accept("*")) {
            return star(List.of(), position);
        }
        if (tokens.accept("?")) {
            boolean numbered = tokens.at(Token.Kind.NUMBER) && tokens.position() == position + 1;
            return new Parameter(null, numbered ? parameterNumber() - 1 : unnamedParameters++, position);
        }
        if (tokens.accept(":")) {
            return new Parameter(tokens.identifier(), -1, position);
        }
        if (atNegativeNumber()) {
            tokens.next();
            return Literals.number("-".concat(tokens.textOf(tokens.next())), position);
        }
        throw tokens.unexpected("an expression");
    }

    private int parameterNumber() {
        String digits = tokens.textOf(tokens.current());
        if (!digits.matches("[1-9][0-9]{0,8}")) {
            throw tokens.unexpected("the number of a parameter, from 1");
        }
        tokens.next();
        return Integer.parseInt(digits);
    }

    private ExpressionNode adjacentStrings(int position) {
        String value = tokens.string();
        if (tokens.at(Token.Kind.STRING)) {
            StringBuilder joined = new StringBuilder(value);
            while (tokens.at(Token.Kind.STRING)) {
                joined.append(tokens.string());
            }
            value = joined.toString();
        }
        return new Literal(DataType.STRING, value, position);
    }

    private ExpressionNode word(int position) {
        if (tokens.accept("null")) {
            return new Literal(DataType.VOID, null, position);
        }
        if (tokens.at("true") || tokens.at("false")) {
            return new Literal(DataType.BOOLEAN, tokens.next().is("true"), position);
        }
        if (parser.keywords.atPrefix("case")) {
            return caseExpression(tokens.next().start());
        }
        if (tokens.at("interval") && IntervalParser.startsValue(tokens, tokens.second())) {
            tokens.next();
            return new IntervalParser(tokens, position).interval();
        }
        if (tokens.second().kind() == Token.Kind.STRING) {
            return Literals.typed(tokens.next().key(), tokens.string(), position);
        }
        return nameOrCall(position);
    }

    private ExpressionNode nameOrCall(int position) {
        boolean quoted = tokens.at(Token.Kind.QUOTED_WORD);
        List<String> parts = new ArrayList<>(2);
        do {
            if (tokens.accept("*")) {
                return star(List.copyOf(parts), position);
            }
            if (parts.size() > Nesting.LIMIT) {
                throw Nesting.tooDeep(tokens.position());
            }
            parts.addAll(tokens.nameParts());
        } while (tokens.accept("."));
        return tokens.at("(") ? parser.calls.call(parts, quoted, position) : new Name(List.copyOf(parts), position);
    }

    private ExpressionNode star(List<String> qualifier, int position) {
        List<Name> except = new ArrayList<>();
        if (tokens.at("except", "(") && !parser.keywords.startsQuery(tokens.after(tokens.second()))) {
            tokens.accept("except", "(");
            do {
                int start = tokens.position();
                except.add(new Name(tokens.identifiers("."), start));
            } while (tokens.accept(","));
            tokens.expectEndOfList();
        }
        return new Star(qualifier, List.copyOf(except), position);
    }

    private ExpressionNode parenthesized(int position) {
        Node first = parser.queries.queryOrExpression();
        if (first instanceof PlanNode query) {
            tokens.expect(")");
            return new ScalarSubquery(query, position);
        }
        ExpressionNode value = (ExpressionNode) first;
        if (tokens.accept(")")) {
            return value;
        }
        Token afterFirst = tokens.current();
        List<ExpressionNode> fields = parser.expressions.restOfNamedList(value);
        if (fields.size() == 1) {
            tokens.moveTo(afterFirst.start());
            throw tokens.unexpected("')'");
        }
        tokens.expectEndOfList();
        return Call.ofSyntax("struct", fields, position);
    }

    private ExpressionNode caseExpression(int position) {
        ExpressionNode operand = tokens.at("when") ? null : parser.expressions.expression();
        List<When> branches = new ArrayList<>();
        do {
            tokens.expect("when");
            ExpressionNode condition = parser.expressions.expression();
            tokens.expect("then");
            branches.add(new When(condition, parser.expressions.expression()));
        } while (tokens.at("when"));
        ExpressionNode otherwise = tokens.accept("else") ? parser.expressions.expression() : null;
        tokens.expect("end");
        return new Case(operand, List.copyOf(branches), otherwise, position);
    }
}
