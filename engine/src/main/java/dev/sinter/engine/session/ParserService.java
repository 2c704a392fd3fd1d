package dev.sinter.engine.session;

import dev.sinter.engine.parse.Parser;
import dev.sinter.engine.session.run.DeepStack;
import dev.sinter.internal.SqlParser;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import java.util.function.Supplier;

/** Parses for the API, which needs no session for that. */
public final class ParserService implements SqlParser {
    public ParserService() {}

    @Override
    public ExpressionNode parseExpression(String sql) {
        return parse(sql, () -> Parser.parseExpression(sql));
    }

    @Override
    public PlanNode parseQuery(String sql) {
        return parse(sql, () -> Statement.queryOf(Parser.parseStatement(sql)));
    }

    private static <T> T parse(String sql, Supplier<T> parser) {
        return Failures.placed(sql, () -> DeepStack.call(DeepStack.isNeededFor(sql), parser));
    }
}
