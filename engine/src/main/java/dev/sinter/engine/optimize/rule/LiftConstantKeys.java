package dev.sinter.engine.optimize.rule;

import dev.sinter.engine.lower.ConstantFolder;
import dev.sinter.engine.plan.Aggregate;
import dev.sinter.engine.plan.Compute;
import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Computes a constant key after the grouping, in which it has no part, where that shows: one that fails raises only if
 * it is used, and {@code -0.0} keeps its sign.
 *
 * <pre>
 * Aggregate by [k, 1 / 0 AS c]        Compute [1 / 0 AS c]
 *                                       Aggregate by [k]
 * </pre>
 */
public final class LiftConstantKeys implements Rule {
    private final ConstantFolder folder;

    public LiftConstantKeys(ConstantFolder folder) {
        this.folder = folder;
    }

    @Override
    public Optional<LogicalPlan> apply(LogicalPlan operator) {
        if (!(operator instanceof Aggregate aggregate)) {
            return Optional.empty();
        }
        List<Definition> lifted = new ArrayList<>();
        List<Definition> kept = new ArrayList<>();
        aggregate.keys().forEach(key -> (isLifted(key) ? lifted : kept).add(key));
        if (lifted.isEmpty()) {
            return Optional.empty();
        }
        // Without any key, no rows would give one group.
        List<Definition> keys = kept.isEmpty() ? List.of(Definition.of("group", Literal.TRUE)) : kept;
        return Optional.of(new Compute(
                new Aggregate(aggregate.input(), keys, aggregate.aggregates(), aggregate.operator()), lifted));
    }

    private boolean isLifted(Definition key) {
        Term term = key.term();
        return term.isConstant()
                && (Types.contains(term.type(), Types::isFloating) || (term.canFail() && folder.tryFold(term) == null));
    }
}
