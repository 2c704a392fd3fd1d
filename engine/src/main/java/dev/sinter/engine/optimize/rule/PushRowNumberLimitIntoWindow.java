package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.function.window.Ranking;
import dev.sinter.engine.plan.Filter;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.Window;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import java.util.List;
import java.util.Optional;

/**
 * Has a window keep only the first rows of each partition, where a filter drops the rest by their number.
 *
 * <pre>
 * Filter [n &lt;= 3]                             Filter [n &lt;= 3]
 *   Window [row_number() AS n] by [k]           Window [row_number() AS n] by [k] top 3
 * </pre>
 */
public final class PushRowNumberLimitIntoWindow implements Rule {
    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        // Other functions may look at the later rows.
        if (!(operator instanceof Filter filter
                && filter.input() instanceof Window window
                && window.functions().stream().allMatch(function -> Ranking.isRowNumber(function.term())))) {
            return Optional.empty();
        }
        long wanted = filter.conjuncts().stream()
                .takeWhile(Term::isDeterministic)
                .mapToLong(conjunct -> greatestPassing(conjunct, window.defined()))
                .min()
                .orElse(Limit.ALL);
        return wanted < window.wanted()
                ? Optional.of(filter.withInput(
                        new Window(window.input(), window.partition(), window.order(), window.functions(), wanted)))
                : Optional.empty();
    }

    private static long greatestPassing(Term conjunct, List<Column> numbers) {
        if (conjunct instanceof Call call && call.operation() instanceof Comparison comparison) {
            for (int side = 0; side < 2; side++) {
                if (numbers.contains(call.argument(side))
                        && call.argument(1 - side) instanceof Literal bound
                        && !bound.isNull()) {
                    return switch (side == 0 ? comparison : comparison.mirrored()) {
                        case EQUAL, LESS_OR_EQUAL -> Math.max(1, bound.longValue());
                        case LESS -> Math.max(1, bound.longValue() - 1);
                        case GREATER, GREATER_OR_EQUAL -> Limit.ALL;
                    };
                }
            }
        }
        return Limit.ALL;
    }
}
