package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinKey;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** A join's condition, taken apart into a key for each side and the conjuncts that are left to test on each pair. */
final class JoinCondition {
    private final List<JoinSides.Equality> equalities = new ArrayList<>();
    private final List<Term> leftGuards = new ArrayList<>();
    private final List<Term> rightGuards = new ArrayList<>();
    private final List<Term> residual = new ArrayList<>();

    /**
     * A key is computed for every row. An equality that can fail is therefore part of it only if every row reaches that,
     * or if the join would otherwise have to try all pairs.
     */
    JoinCondition(Join join) {
        JoinSides sides = join.sides();
        boolean reachedByAll = true;
        for (Term conjunct : join.conjuncts()) {
            JoinSides.Equality equality = sides.asEquality(conjunct);
            if (equality != null && (reachedByAll || !conjunct.canFail())) {
                addGuarded(equality, residual, sides);
            } else {
                residual.add(conjunct);
                Term lenient = equality == null ? conjunct : withoutErrors(conjunct);
                if (equality != null && !lenient.canFail()) {
                    equalities.add(Objects.requireNonNull(sides.asEquality(lenient)));
                }
            }
            reachedByAll &= sides.onlyLeft(conjunct) || sides.onlyRight(conjunct);
        }
        for (int i = 0; equalities.isEmpty() && i < residual.size(); i++) {
            JoinSides.Equality equality = sides.asEquality(residual.get(i));
            if (equality != null) {
                residual.remove(i);
                addGuarded(equality, residual.subList(0, i), sides);
            }
        }
    }

    /** A side that can fail takes from the conjuncts before it those about its own rows, which may be its guards. */
    private void addGuarded(JoinSides.Equality equality, List<Term> before, JoinSides sides) {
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

    private static Term withoutErrors(Term term) {
        if (!(term instanceof Call call) || !call.canFail()) {
            return term;
        }
        List<Term> arguments =
                call.arguments().stream().map(JoinCondition::withoutErrors).toList();
        return new Call(call.operation().withoutErrors(), call.type(), arguments, call.position());
    }

    Term leftKey() {
        return key(leftGuards, JoinSides.Equality::left);
    }

    Term rightKey() {
        return key(rightGuards, JoinSides.Equality::right);
    }

    private Term key(List<Term> guards, Function<JoinSides.Equality, Term> side) {
        return JoinKey.of(
                guards,
                equalities.stream().map(side).toList(),
                equalities.stream().map(JoinSides.Equality::nullSafe).toList());
    }

    List<Term> residual() {
        return residual;
    }
}
