package dev.sinter.engine.session;

import dev.sinter.Sinter;
import dev.sinter.engine.parse.Parser;
import dev.sinter.internal.EngineProvider;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import java.util.function.Supplier;

/** The provider through which the API finds the engine. */
public final class EngineService implements EngineProvider {
    public EngineService() {}

    @Override
    public Sinter.Builder newBuilder() {
        return new SessionBuilder();
    }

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
