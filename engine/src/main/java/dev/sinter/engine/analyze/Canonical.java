package dev.sinter.engine.analyze;

import dev.sinter.engine.function.logic.Comparison;
import dev.sinter.engine.function.logic.In;
import dev.sinter.engine.function.logic.Not;
import dev.sinter.engine.function.logic.NullSafeEqual;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.types.DataType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Numbers terms so that those which Spark takes for the same key of a group have one number: {@code a + b} and {@code b +
 * a}, {@code 1 < a} and {@code NOT a <= 1}, {@code a IN (1, 2)} and {@code a IN (2, 1)}.
 */
final class Canonical {
    /** The labels of the operations that are both commutative and associative. */
    private static final Set<String> ORDERLESS = Set.of("+", "*", "&", "|", "^", "AND", "OR", "greatest", "least");

    private record Form(Object head, DataType type, List<Integer> operands) {}

    private final Map<Form, Integer> byForm = new HashMap<>();
    private final Map<Term, Integer> byTerm = new HashMap<>();

    int of(Term term) {
        Integer number = byTerm.get(term);
        if (number == null) {
            number = byForm.computeIfAbsent(formOf(term), form -> byForm.size());
            byTerm.put(term, number);
        }
        return number;
    }

    private Form formOf(Term term) {
        if (!(term instanceof Call call)) {
            return new Form(
                    term instanceof Lambda lambda ? lambda.parameters() : term, term.type(), numbers(term.children()));
        }
        Operation operation = call.operation();
        if (operation instanceof Not
                && call.argument(0) instanceof Call negated
                && negated.operation() instanceof Comparison comparison
                && comparison != Comparison.EQUAL) {
            return ordering(opposite(comparison), negated);
        }
        if (operation instanceof Comparison comparison && comparison != Comparison.EQUAL) {
            return ordering(comparison, call);
        }
        boolean orderless = ORDERLESS.contains(operation.label());
        List<Integer> operands = numbers(orderless ? flattened(call, new ArrayList<>()) : call.arguments());
        if (orderless
                || operation instanceof Comparison
                || operation instanceof NullSafeEqual
                || operation instanceof In) {
            Collections.sort(operands.subList(operation instanceof In ? 1 : 0, operands.size()));
        }
        return new Form(operation, call.type(), operands);
    }

    private Form ordering(Comparison comparison, Call sides) {
        int left = of(sides.argument(0));
        int right = of(sides.argument(1));
        return left <= right
                ? new Form(comparison, DataType.BOOLEAN, List.of(left, right))
                : new Form(comparison.mirrored(), DataType.BOOLEAN, List.of(right, left));
    }

    private static Comparison opposite(Comparison ordering) {
        return switch (ordering) {
            case LESS -> Comparison.GREATER_OR_EQUAL;
            case LESS_OR_EQUAL -> Comparison.GREATER;
            case GREATER -> Comparison.LESS_OR_EQUAL;
            case GREATER_OR_EQUAL -> Comparison.LESS;
            case EQUAL -> throw new IllegalArgumentException("= is no ordering");
        };
    }

    private static List<Term> flattened(Call call, List<Term> operands) {
        for (Term argument : call.arguments()) {
            if (argument instanceof Call inner
                    && inner.operation().equals(call.operation())
                    && inner.type().equals(call.type())) {
                flattened(inner, operands);
            } else {
                operands.add(argument);
            }
        }
        return operands;
    }

    private List<Integer> numbers(List<Term> terms) {
        List<Integer> numbers = new ArrayList<>(terms.size());
        for (Term term : terms) {
            numbers.add(of(term));
        }
        return numbers;
    }
}
