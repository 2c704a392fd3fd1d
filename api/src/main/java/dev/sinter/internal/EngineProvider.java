package dev.sinter.internal;

import static dev.sinter.ErrorCondition.BACKEND_NOT_FOUND;

import dev.sinter.Sinter;
import dev.sinter.SinterException;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.PlanNode;
import java.util.Optional;
import java.util.ServiceLoader;

/** The service through which the API finds the engine. */
public interface EngineProvider {
    Sinter.Builder newBuilder();

    ExpressionNode parseExpression(String sql);

    PlanNode parseQuery(String sql);

    static EngineProvider find() {
        // A search reads every jar, which takes far longer than parsing an expression.
        final class Found {
            static final Optional<EngineProvider> ENGINE = ServiceLoader.load(
                            EngineProvider.class, EngineProvider.class.getClassLoader())
                    .findFirst();
        }
        return Found.ENGINE.orElseThrow(() -> new SinterException(
                BACKEND_NOT_FOUND,
                "No backend is present. Add dev.sinter:sinter-backend-bytebuddy or"
                        + " dev.sinter:sinter-backend-janino, either of which brings the engine."));
    }
}
