package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.UNRESOLVED_COLUMN;

import dev.sinter.SinterException;
import dev.sinter.engine.term.Term;
import dev.sinter.internal.syntax.Children;
import dev.sinter.internal.syntax.ExpressionNode;
import dev.sinter.internal.syntax.Node;
import dev.sinter.internal.syntax.PlanNode;
import dev.sinter.types.DataType;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the condition of {@code HAVING}. A name that both an item and the input have is the input's within an
 * aggregate, and wherever that makes it part of a key. Elsewhere it is the item's.
 *
 * <p>Spark loses sight of the keys once it has rewritten the groups: beside a generator or a window function, and under
 * grouping sets unless the condition is complete as it is written. There the item comes first.
 */
final class Having {
    /**
     * What is known of a part of the condition.
     *
     * @param size its nodes, or {@link #UNFIT} if it cannot be read by itself
     * @param shadowed whether it has a name that an item has too
     */
    private record Part(int size, boolean shadowed) {}

    private static final int UNFIT = Integer.MAX_VALUE;
    private static final Set<String> OPERATORS = Set.of("not", "negative", "isnull", "isnotnull", "in", "like");

    private final Resolver input;
    private final SelectList select;
    private final Namespace output;
    private final AggregateBuilder aggregation;

    Having(Resolver input, SelectList select, Namespace output, AggregateBuilder aggregation) {
        this.input = input;
        this.select = select;
        this.output = output;
        this.aggregation = aggregation;
    }

    /** Returns the condition over the input and the items that must not be computed twice. */
    Term resolve(ExpressionNode condition, boolean hasSets) {
        List<Node> nodes = Nodes.outsideSubqueries(List.of(condition));
        Resolver resolver = input.withScope(scope -> scope.preferring(output::find));
        if (nodes.stream().anyMatch(this::isShadowed) && seesKeys(nodes, hasSets)) {
            resolver = resolver.given(keysAmong(nodes));
        }
        // Unlike WHERE, it takes whatever can be cast to a boolean.
        Term term = input.analyzer()
                .binder()
                .cast(resolver.resolve(condition, Clause.HAVING), DataType.BOOLEAN, condition.position());
        Over.refuseIn(select.expand(term), UNRESOLVED_COLUMN, "HAVING");
        return select.expandDeterministic(term);
    }

    private boolean isShadowed(Node node) {
        return node instanceof ExpressionNode.Name name
                && output.has(name.parts().get(0));
    }

    private boolean seesKeys(List<Node> nodes, boolean hasSets) {
        if (select.hasGenerators() || select.hasWindows()) {
            return false;
        }
        return !hasSets
                || (nodes.stream().noneMatch(PlanNode.class::isInstance)
                        && nodes.stream().allMatch(this::isComplete));
    }

    /** Returns whether a node means something over the input with no function to look up and no type to convert. */
    private boolean isComplete(Node node) {
        if (node instanceof ExpressionNode.Name name) {
            return overInput(name) != null;
        }
        if (node instanceof ExpressionNode.Binary binary && !Set.of("and", "or").contains(binary.symbol())) {
            return haveOneType(List.of(binary.left(), binary.right()));
        }
        if (node instanceof ExpressionNode.Call call) {
            return OPERATORS.contains(call.name()) && (call.arguments().size() == 1 || haveOneType(call.arguments()));
        }
        return true;
    }

    private boolean haveOneType(List<ExpressionNode> operands) {
        return operands.stream()
                        .map(this::overInput)
                        .map(term -> term == null ? DataType.VOID : term.type())
                        .distinct()
                        .count()
                == 1;
    }

    /** Returns the terms of the parts that have a shadowed name, and that are made of keys when read over the input. */
    private IdentityHashMap<ExpressionNode, Term> keysAmong(List<Node> nodes) {
        Set<String> variables = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (Node node : nodes) {
            if (node instanceof ExpressionNode.Lambda lambda) {
                variables.addAll(lambda.parameters());
            }
        }
        // A key is written with at most about twice the nodes of its term. The bound keeps long conditions linear.
        long largest = 2L * aggregation.largestKey() + 8;
        IdentityHashMap<Node, Part> parts = new IdentityHashMap<>();
        IdentityHashMap<ExpressionNode, Term> keys = new IdentityHashMap<>();
        for (int i = nodes.size() - 1; i >= 0; i--) {
            Part part = measure(nodes.get(i), parts, variables);
            parts.put(nodes.get(i), part);
            if (part.shadowed && part.size <= largest && nodes.get(i) instanceof ExpressionNode expression) {
                Term term = overInput(expression);
                if (term != null && aggregation.isMadeOfKeys(term)) {
                    keys.put(expression, term);
                }
            }
        }
        return keys;
    }

    private Part measure(Node node, IdentityHashMap<Node, Part> known, Set<String> variables) {
        if (node instanceof ExpressionNode.Name name) {
            boolean unfit = variables.contains(name.parts().get(0))
                    || (BareFunctions.has(name.parts())
                            && isShadowed(name)
                            && input.scope().findName(name) == null);
            return new Part(unfit ? UNFIT : 1, isShadowed(name));
        }
        if (node instanceof PlanNode) {
            return new Part(UNFIT, false);
        }
        long size = 1;
        boolean shadowed = false;
        for (Node child : Children.of(node)) {
            Part part = Objects.requireNonNull(known.get(child));
            size += part.size;
            shadowed |= part.shadowed;
        }
        return new Part((int) Math.min(size, UNFIT), shadowed);
    }

    /** Returns null for a part that means nothing over the input, and so is no key. */
    private @Nullable Term overInput(ExpressionNode part) {
        try {
            return input.resolve(part);
        } catch (SinterException meaningless) {
            input.analyzer().binder().folder().cancellation().check();
            return null;
        }
    }
}
