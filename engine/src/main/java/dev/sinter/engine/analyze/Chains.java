package dev.sinter.engine.analyze;

import dev.sinter.engine.function.Binder;
import dev.sinter.engine.function.Let;
import dev.sinter.engine.term.Lambda;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.types.DataType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * Resolves a chain of infix operators, which may have any length, to a term of bounded depth. A run of {@code AND},
 * {@code OR} or {@code ||} becomes one call; any other long chain becomes the steps of a {@link Let}.
 */
final class Chains {
    private static final Set<String> ASSOCIATIVE = Set.of("and", "or", "||");
    private static final int OPERATORS_IN_A_STEP = 32;

    private final Resolver resolver;
    private final Binder binder;
    /** The operators that are still to be applied, from the leftmost. */
    private final Deque<ExpressionNode.Binary> links = new ArrayDeque<>();

    Chains(Resolver resolver, Binder binder, ExpressionNode.Binary last) {
        this.resolver = resolver;
        this.binder = binder;
        for (ExpressionNode node = last;
                node instanceof ExpressionNode.Binary link && !resolver.isGiven(link);
                node = link.left()) {
            links.push(link);
        }
    }

    Term resolve() {
        Term first = step(resolver.resolve(links.element().left()));
        List<Lambda> steps = new ArrayList<>();
        DataType type = first.type();
        while (!links.isEmpty()) {
            steps.add(binder.lambda(List.of(type), soFar -> step(soFar.get(0))));
            type = steps.get(steps.size() - 1).type();
        }
        return steps.isEmpty() ? first : Let.of(first, steps);
    }

    private Term step(Term start) {
        Term soFar = start;
        for (int applied = 0; applied < OPERATORS_IN_A_STEP && !links.isEmpty(); applied++) {
            ExpressionNode.Binary link = links.pop();
            List<Term> operands = new ArrayList<>(List.of(soFar, resolver.resolve(link.right())));
            while (ASSOCIATIVE.contains(link.symbol())
                    && !links.isEmpty()
                    && links.element().symbol().equals(link.symbol())) {
                operands.add(resolver.resolve(links.pop().right()));
            }
            soFar = binder.call(link.symbol(), link.position(), operands);
        }
        return soFar;
    }
}
