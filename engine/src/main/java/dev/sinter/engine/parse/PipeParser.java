package dev.sinter.engine.parse;

import static dev.sinter.ErrorCondition.MULTIPLE_QUERY_RESULT_CLAUSES_WITH_PIPE_OPERATORS;

import dev.sinter.SinterException;
import dev.sinter.internal.syntax.Constants;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.text.Tokens;
import java.util.List;
import java.util.function.Supplier;

/** Reads one operator of the pipe syntax. Most are a clause of an ordinary query. */
final class PipeParser {
    private final Parser parser;
    private final Tokens tokens;

    PipeParser(Parser parser, Tokens tokens) {
        this.parser = parser;
        this.tokens = tokens;
    }

    PlanNode operator(PlanNode input) {
        tokens.next();
        int position = tokens.position();
        PlanNode plan = switch (tokens.current().key()) {
            case "select" -> parser.queries.selectFrom(input);
            case "extend" -> pipe(PlanNode.PipeOperator.EXTEND, input, parser.expressions::namedExpression);
            case "set" -> pipe(PlanNode.PipeOperator.SET, input, this::assignment);
            case "drop" -> pipe(PlanNode.PipeOperator.DROP, input, this::column);
            case "aggregate" -> aggregate(input);
            case "where" -> new PlanNode.Filter(input, after(parser.expressions::expression), position);
            case "as" -> new PlanNode.Aliased(input, after(this::alias), List.of(), position);
            case "tablesample" -> parser.relations.sampled(input);
            case "union", "intersect", "except", "minus" -> parser.queries.setOperations(input);
            case "order", "sort", "cluster", "distribute" -> sorted(closed(input));
            case "limit", "offset" -> parser.queries.limited(closed(input));
            default -> parser.relations.extension(input);
        };
        if (tokens.position() == position) {
            throw tokens.unexpected("a pipe operator, such as SELECT, WHERE, EXTEND, AGGREGATE or JOIN");
        }
        return plan;
    }

    private PlanNode sorted(PlanNode input) {
        PlanNode plan = parser.queries.sorted(input);
        if (tokens.at("limit") || tokens.at("offset")) {
            throw new SinterException(
                            MULTIPLE_QUERY_RESULT_CLAUSES_WITH_PIPE_OPERATORS,
                            "A pipe operator has one clause. Put |> before this one.")
                    .at(tokens.position());
        }
        return plan;
    }

    /** Keeps a sort from reaching the columns that an earlier {@code SELECT} left out. */
    private static PlanNode closed(PlanNode input) {
        boolean opensSelect =
                input instanceof PlanNode.Select || input instanceof PlanNode.Sort || input instanceof PlanNode.Limit;
        return opensSelect ? new PlanNode.Filter(input, Constants.of(true), input.position()) : input;
    }

    private <T> T after(Supplier<T> reader) {
        tokens.next();
        return reader.get();
    }

    private PlanNode pipe(PlanNode.PipeOperator operator, PlanNode input, Supplier<ExpressionNode> item) {
        int position = tokens.next().start();
        return new PlanNode.Pipe(operator, input, parser.list(item), List.of(), position);
    }

    private String alias() {
        String name = tokens.identifier();
        parser.relations.refuseHyphen();
        return name;
    }

    private ExpressionNode assignment() {
        int position = tokens.position();
        String column = tokens.identifier();
        tokens.expect("=");
        return new ExpressionNode.Alias(parser.expressions.expression(), List.of(column), position);
    }

    private ExpressionNode column() {
        int position = tokens.position();
        return new ExpressionNode.Name(tokens.identifiers("."), position);
    }

    private PlanNode aggregate(PlanNode input) {
        int position = tokens.next().start();
        List<ExpressionNode> items =
                tokens.at("group", "by") ? List.of() : parser.list(parser.expressions::namedExpression);
        List<ExpressionNode> keys = tokens.accept("group", "by") ? parser.list(this::key) : List.of();
        refuseSets(tokens.at("with"));
        return new PlanNode.Pipe(PlanNode.PipeOperator.AGGREGATE, input, items, keys, position);
    }

    private ExpressionNode key() {
        refuseSets(tokens.at("all")
                || tokens.at("rollup", "(")
                || tokens.at("cube", "(")
                || tokens.at("grouping", "sets"));
        ExpressionNode key = parser.expressions.expression();
        return tokens.at("with") || tokens.at("grouping", "sets") ? key : parser.expressions.withAlias(key);
    }

    private void refuseSets(boolean found) {
        if (found) {
            throw tokens.unsupported(
                    "AGGREGATE with ALL or grouping sets", "List the keys, or use SELECT with GROUP BY.");
        }
    }
}
