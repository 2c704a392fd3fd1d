package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.Join;
import dev.sinter.engine.plan.JoinKey;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** A join's condition, taken apart into a key for each side and the conjuncts that are left to test on each pair. */
final class JoinCondition {
    private final List<JoinSides.Equality> equalities = new ArrayList<>();
    private final List<Term> leftGuards = new ArrayList<>();
    private final List<Term> rightGuards = new ArrayList<>();
    private final List<Term> residual = new ArrayList<>();

    /** A key is computed for every row, so it is made of terms that cannot fail if there are any. */
    JoinCondition(Join join) {
        JoinSides sides = join.sides();
        for (Term conjunct : join.conjuncts()) {
            Term lenient = withoutErrors(conjunct);
            JoinSides.Equality equality = lenient.canFail() ? null : sides.asEquality(lenient);
            if (equality != null) {
                equalities.add(equality);
            }
            if (equality == null || conjunct.canFail()) {
                residual.add(conjunct);
            }
        }
        if (equalities.isEmpty()) {
            takeFailingEqualities(sides);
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

    /** The first equality becomes the key, and is computed only for rows that pass what precedes it on their side. */
    private void takeFailingEqualities(JoinSides sides) {
        for (int i = 0; i < residual.size(); i++) {
            JoinSides.Equality equality = sides.asEquality(residual.get(i));
            if (equality != null) {
                equalities.add(equality);
                residual.remove(i);
                List<Term> before = residual.subList(0, i);
                if (equality.left().canFail()) {
                    before.stream().filter(sides::onlyLeft).forEach(leftGuards::add);
                }
                if (equality.right().canFail()) {
                    before.stream().filter(sides::onlyRight).forEach(rightGuards::add);
                }
                before.removeAll(Set.copyOf(leftGuards));
                before.removeAll(Set.copyOf(rightGuards));
                return;
            }
        }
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
