package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.MISSING_GROUP_BY;
import static dev.sinter.ErrorCondition.QUALIFY_AGGREGATE_NOT_ALLOWED;
import static dev.sinter.ErrorCondition.QUALIFY_REQUIRES_WINDOW_FUNCTION;
import static dev.sinter.ErrorCondition.UNRESOLVED_COLUMN;

import dev.sinter.ErrorCondition;
import dev.sinter.SinterException;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.internal.syntax.ExpressionNode;
import org.jspecify.annotations.Nullable;

/** Resolves the condition of {@code QUALIFY}, which filters the rows of a {@code SELECT} after its window functions. */
final class Qualify {
    private Qualify() {}

    /** Returns the condition over the input alone or, if an item could have another value when computed again, the items too. */
    static Term resolve(
            ExpressionNode condition,
            Resolver input,
            SelectList select,
            Namespace output,
            @Nullable AggregateBuilder aggregation) {
        // In Spark, the input's names hide those of the items unless one of the items has a window function.
        boolean hasWindows = select.hasWindows();
        Resolver resolver = hasWindows
                ? input.withScope(scope -> scope.above(output::find))
                : input.withScope(scope -> scope.orElse(output::find));
        Term term = resolver.condition(condition, Clause.QUALIFY);
        refuseAggregate(term, aggregation);
        if (!hasWindows && Terms.find(term, Over.class) == null) {
            throw new SinterException(
                            QUALIFY_REQUIRES_WINDOW_FUNCTION,
                            "QUALIFY needs a window function, in it or among the items. Use WHERE or HAVING.")
                    .at(condition.position());
        }
        Term expanded = select.expand(term);
        return select.hasGenerators() || !expanded.isDeterministic() ? term : expanded;
    }

    /** Spark's condition depends on what it trips over first. */
    private static void refuseAggregate(Term term, @Nullable AggregateBuilder aggregation) {
        Call aggregate = Terms.find(term, AggregateCall.class);
        if (aggregate == null) {
            return;
        }
        Call window = Terms.find(term, Over.class);
        ErrorCondition condition;
        if (aggregation != null && !aggregate.arguments().stream().allMatch(aggregation::isMadeOfKeys)) {
            condition = UNRESOLVED_COLUMN;
        } else if (window != null && Terms.find(window, AggregateCall.class) != null) {
            condition = MISSING_GROUP_BY;
        } else {
            condition = QUALIFY_AGGREGATE_NOT_ALLOWED;
        }
        throw new SinterException(
                        condition,
                        "The aggregate " + aggregate
                                + " cannot stand in QUALIFY. Select it under a new name, and use that.")
                .at(aggregate.position());
    }
}
