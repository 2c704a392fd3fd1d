package dev.sinter.engine.parse;

import static dev.sinter.ErrorCondition.NEAREST_BY_JOIN;

import dev.sinter.SinterException;
import dev.sinter.internal.syntax.Constants;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.internal.syntax.SyntaxNames;
import dev.sinter.internal.text.Tokens;
import java.util.List;

/** Reads {@code (APPROX | EXACT) NEAREST [count] BY (DISTANCE | SIMILARITY) ranking}, after the right side of a join. */
record NearestParser(Parser parser, Tokens tokens) {
    private static final int MAX_MATCHES = 100_000;

    static boolean isAt(Tokens tokens) {
        return tokens.at("approx", "nearest") || tokens.at("exact", "nearest");
    }

    ExpressionNode clause(PlanNode.JoinKind kind, boolean lateral) {
        if (lateral) {
            throw tokens.unsupported("A LATERAL join with NEAREST", "Use ORDER BY and LIMIT in its subquery.");
        }
        int position = tokens.next().start();
        if (kind != PlanNode.JoinKind.INNER && kind != PlanNode.JoinKind.LEFT) {
            throw new SinterException(
                            NEAREST_BY_JOIN, "A join with NEAREST cannot be " + kind + ". Make it INNER or LEFT.")
                    .at(position);
        }
        tokens.expect("nearest");
        int count = tokens.at("by") ? 1 : count();
        tokens.expect("by");
        if (!tokens.at("distance") && !tokens.at("similarity")) {
            throw tokens.unexpected("DISTANCE or SIMILARITY");
        }
        boolean ascending = tokens.next().is("distance");
        return ExpressionNode.Call.ofSyntax(
                SyntaxNames.NEAREST_BY,
                List.of(Constants.of(count), Constants.of(ascending), parser.expressions.expression()),
                position);
    }

    private int count() {
        int position = tokens.position();
        if (!tokens.textOf(tokens.current()).matches("[0-9]+")) {
            throw tokens.unexpected("a number of rows, or BY");
        }
        double count = Double.parseDouble(tokens.textOf(tokens.next()));
        if (count < 1 || count > MAX_MATCHES) {
            throw new SinterException(
                            NEAREST_BY_JOIN,
                            "NEAREST keeps from 1 to " + MAX_MATCHES + " rows. Give a number in that range.")
                    .at(position);
        }
        return (int) count;
    }
}
