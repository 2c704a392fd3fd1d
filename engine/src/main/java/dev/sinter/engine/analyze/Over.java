package dev.sinter.engine.analyze;

import dev.sinter.ErrorCondition;
import dev.sinter.SinterException;
import dev.sinter.engine.plan.Sort;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.ArrayList;
import java.util.List;

/**
 * A window function and its window, until {@link WindowBuilder} makes an operator of them. The arguments are the call of the
 * {@code WindowCall}, the keys of the partition, and those of the order.
 */
record Over(List<Direction> directions) implements Operation.Lifted {
    /** How one key of the order sorts. */
    record Direction(boolean ascending, boolean nullsFirst) {}

    static Call of(Call function, List<Term> partition, List<Sort.Key> order) {
        List<Term> arguments = new ArrayList<>(List.of(function));
        arguments.addAll(partition);
        order.forEach(key -> arguments.add(key.term()));
        Over over = new Over(order.stream()
                .map(key -> new Direction(key.ascending(), key.nullsFirst()))
                .toList());
        return new Call(over, function.type(), arguments, function.position());
    }

    List<Term> partition(Call call) {
        return call.arguments().subList(1, call.arguments().size() - directions.size());
    }

    List<Sort.Key> order(Call call) {
        int first = call.arguments().size() - directions.size();
        List<Sort.Key> keys = new ArrayList<>();
        for (Direction direction : directions) {
            keys.add(new Sort.Key(call.argument(first + keys.size()), direction.ascending, direction.nullsFirst));
        }
        return keys;
    }

    @Override
    public String label() {
        return "over";
    }

    /** Throws under this condition if a term has a window function, which cannot stand in that place. */
    static void refuseIn(Term term, ErrorCondition condition, String place) {
        Call call = Terms.find(term, Over.class);
        if (call != null) {
            throw new SinterException(
                            condition,
                            "The window function " + call.argument(0) + " cannot stand in " + place
                                    + ". Select it under a name, in a subquery if need be.")
                    .at(call.position());
        }
    }
}
