package dev.sinter.engine.parse;

import static dev.sinter.ErrorCondition.INVALID_PARAMETER_VALUE;
import static dev.sinter.ErrorCondition.NAMED_PARAMETERS_NOT_SUPPORTED;
import static dev.sinter.ErrorCondition.UNRESOLVED_ROUTINE;

import dev.sinter.SinterException;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.ExpressionNode.Call;
import dev.sinter.internal.syntax.ExpressionNode.Cast;
import dev.sinter.internal.syntax.ExpressionNode.Literal;
import dev.sinter.internal.syntax.ExpressionNode.Nulls;
import dev.sinter.internal.syntax.ExpressionNode.SortKey;
import dev.sinter.internal.syntax.ExpressionNode.WindowNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.SubqueryNode.Exists;
import dev.sinter.internal.syntax.SubqueryNode.ScalarSubquery;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;
import dev.sinter.internal.text.TypeParser;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads calls, and the forms that look like calls but have keywords among their arguments. */
final class CallParser {
    private final Parser parser;
    private final Tokens tokens;

    CallParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    /** Reads from the opening parenthesis on. A name that is quoted or qualified is no keyword. */
    ExpressionNode call(List<String> nameParts, boolean quoted, int position) {
        String name = functionName(nameParts);

        tokens.expect("(");
        boolean qualified = nameParts.size() > 1;
        ExpressionNode special = quoted || qualified || tokens.at(")") ? null : specialForm(name, position);
        return special == null ? ordinary(name, qualified && name.indexOf('.') < 0, position) : special;
    }

    static String functionName(List<String> parts) {
        if (parts.size() == 1) {
            return parts.get(0).toLowerCase(Locale.ROOT);
        }
        String name = String.join(".", parts).toLowerCase(Locale.ROOT);
        String last = parts.get(parts.size() - 1).toLowerCase(Locale.ROOT);
        return name.equals("builtin." + last) || name.equals("system.builtin." + last) ? last : name;
    }

    /** Reads {@code (a, b)}, which may be empty. */
    List<ExpressionNode> arguments() {
        tokens.expect("(");
        List<ExpressionNode> arguments = tokens.at(")") ? List.of() : parser.list(this::argument);
        closeArguments();
        return arguments;
    }

    private ExpressionNode argument() {
        if (!tokens.current().isIdentifier() || !tokens.second().is("=>")) {
            return parser.expressions.expression();
        }
        ExpressionNode name = wordAsString();
        tokens.next();
        return Call.ofSyntax(Call.NAMED_ARGUMENT, List.of(name, parser.expressions.expression()), name.position());
    }

    private void closeArguments() {
        if (tokens.at("=>")) {
            throw new SinterException(NAMED_PARAMETERS_NOT_SUPPORTED, "Give the arguments of this function in order.")
                    .at(tokens.position());
        }
        tokens.expectEndOfList();
    }

    /** Returns null, having read nothing, if the call is an ordinary one. */
    private @Nullable ExpressionNode specialForm(String name, int position) {
        return switch (name) {
            case "cast", "try_cast" -> cast(name.equals("try_cast"), position);
            case "struct" ->
                syntax(name, parser.expressions.restOfNamedList(parser.expressions.expression()), position);
            case "exists" -> exists(position);
            case "extract" -> extract(position);
            case "substring", "substr" -> substring(name, position);
            case "overlay" -> overlay(position);
            case "position" -> position(position);
            case "trim" -> trim(position);
            case "timestampadd", "dateadd", "date_add" -> withUnit(name, "timestampadd", position);
            case "timestampdiff", "datediff", "date_diff", "timediff" -> withUnit(name, "timestampdiff", position);
            default -> null;
        };
    }

    private ExpressionNode ordinary(String name, boolean builtIn, int position) {
        boolean distinct = parser.queries.acceptQuantifier();
        List<ExpressionNode> arguments = tokens.at(")") ? List.of() : parser.list(this::argument);
        Nulls nulls = nullTreatment(Nulls.UNSPECIFIED);
        closeArguments();
        List<SortKey> withinGroup = List.of();
        if (tokens.accept("within", "group")) {
            tokens.expect("(");
            tokens.expect("order");
            tokens.expect("by");
            withinGroup = parser.queries.sortKeys();
            tokens.expectEndOfList();
        }
        ExpressionNode filter = null;
        if (tokens.accept("filter", "(")) {
            tokens.expect("where");
            filter = parser.expressions.expression();
            tokens.expect(")");
        }
        nulls = nullTreatment(nulls);
        WindowNode window = null;
        if (tokens.at("over")
                && !Keywords.endsItem(tokens.second())
                && !tokens.second().is("from")) {
            tokens.next();
            window = parser.windows.window();
        }
        return new Call(name, builtIn, arguments, distinct, filter, nulls, withinGroup, window, position);
    }

    private Nulls nullTreatment(Nulls otherwise) {
        if (tokens.accept("ignore", "nulls")) {
            return Nulls.IGNORE;
        }
        return tokens.accept("respect", "nulls") ? Nulls.RESPECT : otherwise;
    }

    private ExpressionNode cast(boolean isTry, int position) {
        ExpressionNode value = parser.expressions.expression();
        tokens.expect("as");
        DataType type = new TypeParser(tokens).type();
        tokens.expect(")");
        return new Cast(value, type, isTry, position);
    }

    private ExpressionNode exists(int position) {
        Node first = parser.queries.queryOrExpression();
        if (first instanceof ScalarSubquery subquery && tokens.at(")")) {
            first = subquery.query();
        }
        if (first instanceof PlanNode query) {
            tokens.expect(")");
            return new Exists(query, position);
        }
        return withCommas("exists", (ExpressionNode) first, position);
    }

    private @Nullable ExpressionNode extract(int position) {
        if (!tokens.current().isIdentifier() || !tokens.second().is("from")) {
            return null;
        }
        ExpressionNode field = wordAsString();
        tokens.expect("from");
        return syntax("extract", List.of(field, parser.expressions.expression()), position);
    }

    private ExpressionNode substring(String name, int position) {
        List<ExpressionNode> arguments = new ArrayList<>(3);
        arguments.add(parser.expressions.expression());
        boolean keywords = tokens.accept("from");
        if (keywords || tokens.accept(",")) {
            do {
                arguments.add(parser.expressions.expression());
            } while (tokens.accept(",") || (arguments.size() == 2 && tokens.accept("for")));
        }
        return keywords ? syntax(name, arguments, position) : closed(name, arguments, position);
    }

    private ExpressionNode overlay(int position) {
        ExpressionNode input = parser.expressions.expression();
        if (!tokens.accept("placing")) {
            return withCommas("overlay", input, position);
        }
        List<ExpressionNode> arguments = new ArrayList<>(List.of(input, parser.expressions.expression()));
        tokens.expect("from");
        arguments.add(parser.expressions.expression());
        if (tokens.accept("for")) {
            arguments.add(parser.expressions.expression());
        }
        return syntax("overlay", arguments, position);
    }

    private ExpressionNode position(int position) {
        ExpressionNode sought = parser.expressions.value();
        return tokens.accept("in")
                ? syntax("position", List.of(sought, parser.expressions.value()), position)
                : withCommas("position", sought, position);
    }

    private ExpressionNode trim(int position) {
        boolean sided = (tokens.at("both") || tokens.at("leading") || tokens.at("trailing"))
                && (tokens.second().is("from") || parser.keywords.startsOperand(tokens.second()));
        String side = sided ? tokens.next().key() : "both";
        String function = side.equals("leading") ? "ltrim" : side.equals("trailing") ? "rtrim" : "trim";
        if (parser.keywords.atPrefix("from")) {
            tokens.next();
            return syntax(function, List.of(parser.expressions.expression()), position);
        }
        ExpressionNode first = parser.expressions.expression();
        if (!sided && !tokens.at("from")) {
            return withCommas("trim", first, position);
        }
        tokens.expect("from");
        ExpressionNode source = parser.expressions.expression();
        return side.equals("both")
                ? syntax("btrim", List.of(source, first), position)
                : syntax(function, List.of(first, source), position);
    }

    /** With three arguments, the first is a unit; with two, as in {@code datediff(day, other)}, it is a column. */
    private ExpressionNode withUnit(String name, String functionWithUnit, int position) {
        Token unit = tokens.current();
        List<ExpressionNode> arguments = new ArrayList<>(parser.expressions.expressions());
        if (arguments.size() == 3 && tokens.after(unit).is(",")) {
            if (isUnit(unit)) {
                arguments.set(0, new Literal(DataType.STRING, tokens.textOf(unit), unit.start()));
                return syntax(functionWithUnit, arguments, position);
            }
            if (unit.kind() == Token.Kind.STRING) {
                throw new SinterException(INVALID_PARAMETER_VALUE, unitAdvice(name)).at(unit.start());
            }
        }
        if (name.startsWith("time")) {
            throw new SinterException(UNRESOLVED_ROUTINE, unitAdvice(name)).at(position);
        }
        return closed(name, arguments, position);
    }

    private static String unitAdvice(String name) {
        return name + " takes a unit without quotes and two values. The units are YEAR, QUARTER, MONTH, WEEK, DAY,"
                + " DAYOFYEAR, HOUR, MINUTE, SECOND, MILLISECOND and MICROSECOND.";
    }

    private static boolean isUnit(Token token) {
        return switch (token.key()) {
            case "quarter", "week", "dayofyear", "millisecond", "microsecond" -> true;
            default -> TypeParser.intervalUnit(token) != null;
        };
    }

    private ExpressionNode wordAsString() {
        int position = tokens.position();
        return new Literal(DataType.STRING, tokens.identifier(), position);
    }

    private ExpressionNode withCommas(String name, ExpressionNode first, int position) {
        return closed(name, parser.expressions.restOfList(first), position);
    }

    private ExpressionNode closed(String name, List<ExpressionNode> arguments, int position) {
        closeArguments();
        return new Call(name, List.copyOf(arguments), position);
    }

    private ExpressionNode syntax(String name, List<ExpressionNode> arguments, int position) {
        closeArguments();
        return Call.ofSyntax(name, List.copyOf(arguments), position);
    }
}
