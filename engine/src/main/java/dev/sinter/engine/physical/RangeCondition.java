package dev.sinter.engine.physical;

import dev.sinter.engine.function.Let;
import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.function.logic.Connective;
import dev.sinter.engine.plan.IntervalKey;
import dev.sinter.engine.plan.JoinSides;
import dev.sinter.engine.plan.KeepOnError;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The comparisons between the sides of a join, as an interval for each side, which overlap for any partners. */
final class RangeCondition {
    /** A term of each side, of which one is at most the other. Each is given as written, and in a form that cannot fail. */
    private record Order(Term lesser, Term safeLesser, Term greater, Term safeGreater) {}

    private final JoinSides sides;
    private final List<Order> leftIsLesser = new ArrayList<>();
    private final List<Order> rightIsLesser = new ArrayList<>();

    private RangeCondition(JoinSides sides) {
        this.sides = sides;
    }

    /** Returns the condition of some conjuncts, or null if none compares the sides. */
    static @Nullable RangeCondition of(JoinSides sides, List<Term> conjuncts) {
        RangeCondition range = new RangeCondition(sides);
        // A pair that is passed over would not advance a random function's stream.
        conjuncts.stream()
                .takeWhile(Term::isDeterministic)
                .forEach(conjunct -> range.add(KeepOnError.unwrap(conjunct)));
        return range.leftIsLesser.isEmpty() && range.rightIsLesser.isEmpty() ? null : range;
    }

    private void add(Term condition) {
        if (!(condition instanceof Call call)) {
            return;
        }
        if (call.operation() instanceof Let && call.arguments().size() == 2) {
            add(Let.unfold(call));
        } else if (call.operation() == Connective.AND) {
            call.arguments().forEach(this::add);
        } else if (call.operation() instanceof Comparison comparison && comparison != Comparison.EQUAL) {
            int lesser = comparison == Comparison.LESS || comparison == Comparison.LESS_OR_EQUAL ? 0 : 1;
            add(call.argument(lesser), call.argument(1 - lesser));
        }
    }

    private void add(Term lesser, Term greater) {
        Term safeLesser = NullOnError.of(lesser);
        Term safeGreater = NullOnError.of(greater);
        if (safeLesser == null
                || safeGreater == null
                || !Terms.varies(lesser)
                || !Terms.varies(greater)
                || !IntervalKey.suits(lesser.type())) {
            return;
        }
        Order order = new Order(lesser, safeLesser, greater, safeGreater);
        if (sides.onlyLeft(lesser) && sides.onlyRight(greater)) {
            leftIsLesser.add(order);
        } else if (sides.onlyRight(lesser) && sides.onlyLeft(greater)) {
            rightIsLesser.add(order);
        }
    }

    Term leftKey() {
        return key(leftIsLesser, rightIsLesser);
    }

    Term rightKey() {
        return key(rightIsLesser, leftIsLesser);
    }

    private static Term key(List<Order> isLesser, List<Order> isGreater) {
        Optional<Order> start = isLesser.stream().findFirst();
        Optional<Order> end = isGreater.stream().findFirst();
        return new IntervalKey(
                        start.filter(order -> order.lesser.canFail()).isPresent(),
                        end.filter(order -> order.greater.canFail()).isPresent())
                .of(
                        start.map(Order::safeLesser).orElse(IntervalKey.NO_LEAST),
                        end.map(Order::safeGreater).orElse(IntervalKey.NO_GREATEST));
    }
}
