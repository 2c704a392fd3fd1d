package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.function.nested.Size;
import dev.sinter.engine.plan.Conjuncts;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Generate;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.List;
import java.util.Optional;

/**
 * Drops a row with nothing to explode before a generator beneath can fail on it, as Spark does.
 *
 * <pre>
 * Generate explode(xs)                Generate explode(xs)
 *   Generate explode(map(k, v))         Filter [size(xs) > 0]
 *                                         Generate explode(map(k, v))
 * </pre>
 */
public final class InferNotEmpty implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Generate generate
                && !generate.generator().outer()
                && generate.collection() instanceof Column collection
                && Plans.anyOperator(generate.input(), below -> below instanceof Generate && Plans.canFail(below)))) {
            return Optional.empty();
        }
        Term size = new Call(Size.INSTANCE, DataType.INT, List.of(collection), Call.NOWHERE);
        Term hasElements = Conjuncts.compare(size, Comparison.GREATER, Literal.of(0));
        return Optional.of(generate.withInput(Filter.of(generate.input(), List.of(hasElements))));
    }
}
