package dev.sinter.engine.parse;

import static dev.sinter.ErrorCondition.INCOMPATIBLE_JOIN_TYPES;
import static dev.sinter.ErrorCondition.INVALID_IDENTIFIER;
import static dev.sinter.ErrorCondition.INVALID_INLINE_TABLE;
import static dev.sinter.ErrorCondition.INVALID_LATERAL_JOIN_TYPE;
import static dev.sinter.ErrorCondition.INVALID_TABLESAMPLE_FRACTION;
import static dev.sinter.ErrorCondition.NOT_ALLOWED_IN_FROM;

import dev.sinter.SinterException;
import dev.sinter.internal.syntax.Constants;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.PlanNode.Aliased;
import dev.sinter.internal.syntax.PlanNode.Join;
import dev.sinter.internal.syntax.PlanNode.JoinKind;
import dev.sinter.internal.syntax.PlanNode.LateralView;
import dev.sinter.internal.syntax.PlanNode.TableFunction;
import dev.sinter.internal.syntax.PlanNode.Values;
import dev.sinter.internal.syntax.RowValues;
import dev.sinter.internal.syntax.SyntaxNames;
import dev.sinter.internal.text.Token;
import dev.sinter.internal.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads what follows {@code FROM}. */
final class RelationParser {
    private final Parser parser;
    private final Tokens tokens;

    RelationParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    /** Commas and joins group from the left alike, so that a join's condition sees every relation before it. */
    PlanNode from() {
        acceptLateral();
        PlanNode plan = joins(relation());
        while (tokens.at(",")) {
            int position = tokens.next().start();
            boolean lateral = acceptLateral();
            plan = joins(new Join(JoinKind.INNER, plan, relation(), false, lateral, null, List.of(), position));
        }
        plan = lateralViews(plan);
        if (atPivot()) {
            throw new SinterException(
                            NOT_ALLOWED_IN_FROM,
                            "PIVOT and UNPIVOT cannot follow LATERAL VIEW. Put the view in a subquery.")
                    .at(tokens.position());
        }
        return plan;
    }

    PlanNode lateralViews(PlanNode input) {
        PlanNode plan = input;
        while (tokens.at("lateral", "view")) {
            int position = tokens.position();
            tokens.accept("lateral", "view");
            boolean outer = tokens.accept("outer");
            int start = tokens.position();
            String function = CallParser.functionName(tokens.identifiers("."));
            ExpressionNode.Call generator = new ExpressionNode.Call(function, parser.calls.arguments(), start);
            String name = tokens.at("as") ? null : tokens.identifier();
            boolean hasColumns = tokens.accept("as") || parser.keywords.atTableAlias();
            List<String> columns = hasColumns ? tokens.identifiers(",") : List.of();
            plan = new LateralView(plan, generator, outer, name, columns, position);
        }
        return plan;
    }

    PlanNode values() {
        int position = tokens.next().start();
        List<List<ExpressionNode>> rows = new ArrayList<>();
        do {
            rows.add(RowValues.of(parser.expressions.expression()));
        } while (tokens.accept(","));
        PlanNode values = aliased(new Values(List.copyOf(rows), position));
        if (values instanceof Aliased named
                && !named.columns().isEmpty()
                && named.columns().size() != rows.get(0).size()) {
            throw new SinterException(
                            INVALID_INLINE_TABLE,
                            "There are " + named.columns().size() + " names for "
                                    + rows.get(0).size() + " values in a row. Give one for each.")
                    .at(named.position());
        }
        return values;
    }

    /** Reads the name of a table, or a format and a path. */
    PlanNode table() {
        int position = tokens.position();
        if (!tokens.current().isIdentifier()) {
            throw tokens.unexpected("a table");
        }
        List<String> parts = tokens.identifiers(".");
        refuseHyphen();
        return new PlanNode.Table(parts, position);
    }

    /** Explains {@code my-name}, where a name has just been read. */
    void refuseHyphen() {
        if (tokens.at("-") && tokens.second().isIdentifier()) {
            throw new SinterException(INVALID_IDENTIFIER, "A name with a hyphen needs backquotes, as in `my-name`.")
                    .at(tokens.position());
        }
    }

    private PlanNode relation() {
        PlanNode relation;
        if (tokens.at("values") && atRows()) {
            relation = values();
        } else if (tokens.at("(")) {
            PlanNode inner = parenthesized();
            relation = aliased(tokens.at("tablesample", "(") ? sampled(inner) : inner);
        } else {
            PlanNode table = tableOrFunction();
            relation =
                    aliased(table instanceof PlanNode.Table && tokens.at("tablesample", "(") ? sampled(table) : table);
        }
        return relation;
    }

    /** Tells {@code VALUES} from a table of that name. */
    private boolean atRows() {
        int position = tokens.next().start();
        boolean rows = parser.keywords.startsOperand(tokens.current())
                && (tokens.second().is("(")
                        || !(parser.keywords.atClause() || Keywords.joinsRelations(tokens.current())));
        tokens.moveTo(position);
        return rows;
    }

    private PlanNode tableOrFunction() {
        if (tokens.at("unnest", "(") && !tokens.after(tokens.second()).is(")")) {
            int position = tokens.next().start();
            List<ExpressionNode> arrays = parser.calls.arguments();
            return new TableFunction(
                    tokens.accept("with", "ordinality") ? SyntaxNames.UNNEST_WITH_ORDINALITY : SyntaxNames.UNNEST,
                    arrays,
                    position);
        }
        PlanNode table = table();
        if (table instanceof PlanNode.Table name && tokens.at("(")) {
            String function = CallParser.functionName(name.parts());

            return new TableFunction(function, parser.calls.arguments(), name.position());
        }
        if (tokens.at("version", "as") || tokens.at("timestamp", "as") || tokens.at("for", "system_time")) {
            throw tokens.unsupported("Time travel", "A table is always read as it is now.");
        }
        return table;
    }

    /** Reads a subquery, which comes back under an alias with no name, or joins in parentheses. */
    private PlanNode parenthesized() {
        int position = tokens.next().start();
        parser.enter();
        PlanNode plan;
        if (tokens.at("values")
                && (parser.keywords.startsQuery(tokens.current())
                        || tokens.second().is("-"))) {
            PlanNode values = values();
            plan = atExtension()
                    ? joins(values)
                    : new Aliased(parser.queries.restOfQuery(values), null, List.of(), position);
        } else if (parser.keywords.startsQuery(tokens.current())) {
            plan = new Aliased(parser.queries.query(), null, List.of(), position);
        } else {
            plan = joins(relation());
            if (plan instanceof Aliased first && first.name() == null && parser.keywords.atRestOfQuery()) {
                plan = new Aliased(parser.queries.restOfQuery(first.input()), null, List.of(), position);
            }
        }
        parser.leave();
        tokens.expect(")");
        return plan;
    }

    private PlanNode aliased(PlanNode relation) {
        if (!tokens.accept("as") && !parser.keywords.atTableAlias()) {
            return relation;
        }
        if (Keywords.joinsRelations(tokens.current())) {
            throw tokens.unexpected("a name; this word needs backquotes to be one");
        }
        int position = tokens.position();
        String name = tokens.identifier();
        List<String> columns = tokens.at("(") ? tokens.identifiersInParentheses() : List.of();
        PlanNode input = relation instanceof Aliased unnamed && unnamed.name() == null ? unnamed.input() : relation;
        return new Aliased(input, name, columns, position);
    }

    /** A sample of a share of the rows is a filter on {@code rand}, which draws as Spark's sampler does. */
    PlanNode sampled(PlanNode input) {
        int position = tokens.next().start();
        tokens.expect("(");
        double share;
        if (tokens.accept("bucket")) {
            share = number();
            tokens.expect("out", "of");
            share /= number();
        } else {
            ExpressionNode amount = parser.expressions.expression();
            if (tokens.accept("rows", ")")) {
                seed();
                return new PlanNode.Limit(input, amount, null, position);
            }
            if (!(amount instanceof ExpressionNode.Literal literal && literal.value() instanceof Number percent)
                    || !tokens.accept("percent")) {
                throw tokens.unexpected("PERCENT after a number, or ROWS");
            }
            share = percent.doubleValue() / 100;
        }
        tokens.expect(")");
        if (!(share >= 0 && share <= 1)) {
            throw new SinterException(INVALID_TABLESAMPLE_FRACTION, "A sample takes from 0 to 100 percent of the rows.")
                    .at(position);
        }
        ExpressionNode draw = ExpressionNode.Call.ofSyntax("rand", seed(), position);
        return new PlanNode.Filter(
                input, new ExpressionNode.Binary("<", draw, Constants.of(share), position), position);
    }

    private List<ExpressionNode> seed() {
        if (!tokens.accept("repeatable", "(")) {
            return List.of();
        }
        ExpressionNode seed = parser.expressions.expression();
        tokens.expect(")");
        return List.of(seed);
    }

    private double number() {
        if (!tokens.at(Token.Kind.NUMBER)) {
            throw tokens.unexpected("a number");
        }
        int position = tokens.position();
        return ((Number) Objects.requireNonNull(
                        Literals.number(tokens.textOf(tokens.next()), position).value()))
                .doubleValue();
    }

    /** Returns whether what comes next makes more of the relation before it, and not of a query. */
    private boolean atExtension() {
        return atPivot() || (Keywords.joinsRelations(tokens.current()) && !parser.keywords.atRestOfQuery());
    }

    private boolean atPivot() {
        return tokens.at("pivot") || tokens.at("unpivot");
    }

    private boolean acceptLateral() {
        return !tokens.at("lateral", "view") && tokens.accept("lateral");
    }

    /** Reads joins and pivots, each of which applies to all that comes before it. */
    PlanNode joins(PlanNode first) {
        PlanNode plan = first;
        int start;
        do {
            start = tokens.position();
            plan = extension(plan);
        } while (tokens.position() != start);
        return plan;
    }

    /** Reads one join or pivot, if one comes next. */
    PlanNode extension(PlanNode input) {
        if (atPivot()) {
            return new PivotParser(parser, tokens).clause(input);
        }
        int position = tokens.position();
        boolean natural = tokens.accept("natural");
        JoinKind kind = joinKind();
        if (kind == null && !natural && !tokens.at("join")) {
            return input;
        }
        tokens.expect("join");
        return join(kind == null ? JoinKind.INNER : kind, input, natural, position);
    }

    private @Nullable JoinKind joinKind() {
        if (tokens.at("left", "semi") || tokens.at("left", "anti")) {
            tokens.next();
        }
        JoinKind kind = switch (tokens.current().key()) {
            case "inner" -> JoinKind.INNER;
            case "cross" -> JoinKind.CROSS;
            case "left" -> JoinKind.LEFT;
            case "right" -> JoinKind.RIGHT;
            case "full" -> JoinKind.FULL;
            case "semi" -> JoinKind.SEMI;
            case "anti" -> JoinKind.ANTI;
            default -> null;
        };
        if (kind != null) {
            tokens.next();
        }
        if (kind == JoinKind.LEFT || kind == JoinKind.RIGHT || kind == JoinKind.FULL) {
            tokens.accept("outer");
        }
        return kind;
    }

    private PlanNode join(JoinKind kind, PlanNode left, boolean natural, int position) {
        boolean lateral = acceptLateral();
        if (natural && (lateral || kind == JoinKind.CROSS || kind == JoinKind.SEMI || kind == JoinKind.ANTI)) {
            throw new SinterException(
                            INCOMPATIBLE_JOIN_TYPES,
                            "A NATURAL join cannot be " + (lateral ? "LATERAL" : kind) + ". Give a condition with ON.")
                    .at(position);
        }
        if (lateral && kind != JoinKind.INNER && kind != JoinKind.CROSS && kind != JoinKind.LEFT) {
            throw new SinterException(INVALID_LATERAL_JOIN_TYPE, "A LATERAL join must be INNER, CROSS or LEFT.")
                    .at(position);
        }
        PlanNode right = relation();
        if (!natural && NearestParser.isAt(tokens)) {
            return new Join(
                    kind,
                    left,
                    right,
                    false,
                    false,
                    new NearestParser(parser, tokens).clause(kind, lateral),
                    List.of(),
                    position);
        }
        ExpressionNode condition = !natural && tokens.accept("on") ? parser.expressions.expression() : null;
        List<String> using = List.of();
        if (!natural && condition == null && tokens.at("using")) {
            if (lateral) {
                throw tokens.unsupported("A LATERAL join with USING", "Give a condition with ON.");
            }
            tokens.next();
            using = tokens.identifiersInParentheses();
        }
        return new Join(kind, left, right, natural, lateral, condition, using, position);
    }
}
