package dev.sinter.internal.syntax;

import static dev.sinter.ErrorCondition.AMBIGUOUS_REFERENCE;

import dev.sinter.SinterException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** One walk over an expression, from the leaves up. It keeps its own stack, and knows the variables that are in scope. */
public final class Rewriter {
    private record Visit(ExpressionNode node, List<ExpressionNode> children, List<ExpressionNode> rewritten) {
        /** Keeps a node that has not changed, as one {@code rand()} that stands in two places is one value. */
        @SuppressWarnings("ReferenceEquality")
        ExpressionNode result() {
            boolean same = IntStream.range(0, children.size()).allMatch(i -> children.get(i) == rewritten.get(i));
            return same ? node : Subexpressions.replace(node, rewritten);
        }
    }

    private final UnaryOperator<ExpressionNode> rule;
    private final Deque<Visit> path = new ArrayDeque<>();

    /** How many of the lambdas around the present node have a variable of each name. */
    private final Map<String, Integer> variables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private int visits;

    private Rewriter(UnaryOperator<ExpressionNode> rule) {
        this.rule = rule;
    }

    /** Replaces each node but the variables of lambdas by what a rule gives for it. */
    public static ExpressionNode rewrite(ExpressionNode root, UnaryOperator<ExpressionNode> rule) {
        return new Rewriter(rule).walk(root);
    }

    public static Set<List<String>> columns(ExpressionNode root) {
        Set<List<String>> columns = new LinkedHashSet<>();
        rewrite(root, part -> {
            if (part instanceof ExpressionNode.Name name) {
                columns.add(name.parts());
            }
            return part;
        });
        return Collections.unmodifiableSet(columns);
    }

    private ExpressionNode walk(ExpressionNode root) {
        enter(root);
        while (true) {
            Visit visit = path.element();
            if (visit.rewritten.size() < visit.children.size()) {
                enter(visit.children.get(visit.rewritten.size()));
                continue;
            }
            path.pop();
            countVariables(visit.node, -1);
            ExpressionNode result = apply(visit.result());
            if (path.isEmpty()) {
                return result;
            }
            path.element().rewritten.add(result);
        }
    }

    private void enter(ExpressionNode node) {
        if (++visits > TreeDepth.MAX_NODES) {
            throw TreeDepth.tooLarge();
        }
        countVariables(node, 1);
        path.push(new Visit(node, Subexpressions.of(node), new ArrayList<>()));
    }

    private void countVariables(ExpressionNode node, int change) {
        if (node instanceof ExpressionNode.Lambda lambda) {
            lambda.parameters()
                    .forEach(name ->
                            variables.merge(name, change, (count, more) -> count + more == 0 ? null : count + more));
        }
    }

    @SuppressWarnings("ReferenceEquality") // A rule that changes nothing returns what it was given.
    private ExpressionNode apply(ExpressionNode node) {
        if (node instanceof ExpressionNode.Name name
                && variables.containsKey(name.parts().get(0))) {
            return node;
        }
        ExpressionNode replacement = rule.apply(node);
        if (replacement != node && !variables.isEmpty()) {
            refuseCapture(node, replacement);
        }
        return replacement;
    }

    private void refuseCapture(ExpressionNode node, ExpressionNode replacement) {
        Set<List<String>> before = columns(node);
        for (List<String> column : columns(replacement)) {
            String name = column.get(0);
            if (variables.containsKey(name)
                    && before.stream().noneMatch(old -> old.get(0).equalsIgnoreCase(name))) {
                throw new SinterException(
                        AMBIGUOUS_REFERENCE,
                        "The rule brings the column `" + name
                                + "` into a lambda that has a variable of that name. Qualify the column, or rename the variable.");
            }
        }
    }
}
