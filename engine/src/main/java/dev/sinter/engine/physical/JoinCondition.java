package dev.sinter.engine.physical;

import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinKey;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.plan.KeepOnError;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A join's condition, taken apart into a key for each side and the residual conjuncts that are tested on each pair. */
final class JoinCondition {
    private final JoinSides sides;
    private final List<JoinSides.Equality> equalities = new ArrayList<>();
    private final List<Term> leftGuards = new ArrayList<>();
    private final List<Term> rightGuards = new ArrayList<>();
    private final List<Term> residual = new ArrayList<>();
    private final @Nullable RangeCondition range;

    /**
     * A key is computed for every row. An equality that can fail is therefore part of it as it stands only if every row
     * reaches that, or if the join would otherwise have to try all pairs. Elsewhere a form that gives null in place of
     * its errors is, and the pairs that are left test the original.
     */
    JoinCondition(Join join, boolean findsRanges) {
        this.sides = join.sides();
        boolean reachedByAll = true;
        for (Term conjunct : join.conjuncts()) {
            JoinSides.Equality equality = sides.asEquality(conjunct);
            if (equality != null && (reachedByAll || !conjunct.canFail())) {
                addGuarded(equality, residual);
            } else {
                JoinSides.Equality lenient = withNullOnError(KeepOnError.unwrap(conjunct));
                if (lenient != null && !equalities.contains(lenient)) {
                    equalities.add(lenient);
                }
                if (lenient == null || conjunct.canFail()) {
                    residual.add(conjunct);
                }
            }
            reachedByAll &= sides.onlyLeft(conjunct) || sides.onlyRight(conjunct);
        }
        for (int i = 0; equalities.isEmpty() && i < residual.size(); i++) {
            JoinSides.Equality equality = sides.asEquality(KeepOnError.unwrap(residual.get(i)));
            if (equality != null) {
                residual.remove(i);
                addGuarded(equality, residual.subList(0, i));
            }
        }
        this.range = findsRanges && equalities.isEmpty() ? RangeCondition.of(sides, residual) : null;
    }

    private JoinSides.@Nullable Equality withNullOnError(Term conjunct) {
        Term lenient = sides.asEquality(conjunct) == null ? null : NullOnError.of(conjunct);
        return lenient == null ? null : sides.asEquality(lenient);
    }

    /** A side that can fail takes from the conjuncts before it those about its own rows, which may be its guards. */
    private void addGuarded(JoinSides.Equality equality, List<Term> before) {
        equalities.add(equality);
        if (equality.left().canFail()) {
            before.stream().filter(sides::onlyLeft).forEach(leftGuards::add);
            before.removeIf(sides::onlyLeft);
        }
        if (equality.right().canFail()) {
            before.stream().filter(sides::onlyRight).forEach(rightGuards::add);
            before.removeIf(sides::onlyRight);
        }
    }

    Term leftKey() {
        return range != null ? range.leftKey() : key(leftGuards, JoinSides.Equality::left);
    }

    Term rightKey() {
        return range != null ? range.rightKey() : key(rightGuards, JoinSides.Equality::right);
    }

    private Term key(List<Term> guards, Function<JoinSides.Equality, Term> side) {
        return JoinKey.of(
                // A copy guards nothing, and its original is still to be tested.
                guards.stream()
                        .filter(guard -> Terms.asCall(guard, KeepOnError.class) == null)
                        .toList(),
                equalities.stream().map(side).toList(),
                equalities.stream().map(JoinSides.Equality::nullSafe).toList());
    }

    List<Term> residual() {
        return residual;
    }
}
