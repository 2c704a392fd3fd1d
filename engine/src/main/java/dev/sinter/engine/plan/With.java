package dev.sinter.engine.plan;

import dev.sinter.engine.term.Term;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The rows of a body, once some subplans are computed. It is the root of every statement, and of a recursion's step.
 *
 * @param entries each uses only those after it, so a pass over the inputs meets every use of a subplan before its plan
 */
public record With(Project body, List<Entry> entries) implements LogicalPlan {
    /** A subplan and the operators that compute it. */
    public record Entry(Subplan subplan, Project plan) {}

    @Override
    public List<LogicalPlan> inputs() {
        List<LogicalPlan> inputs = new ArrayList<>(List.of(body));
        entries.forEach(entry -> inputs.add(entry.plan()));
        return inputs;
    }

    @Override
    public boolean passes(int input) {
        return input == 0;
    }

    @Override
    public With withInputs(List<LogicalPlan> inputs) {
        return new With(
                (Project) inputs.get(0),
                IntStream.range(0, entries.size())
                        .mapToObj(i -> new Entry(entries.get(i).subplan(), (Project) inputs.get(i + 1)))
                        .toList());
    }

    /**
     * Rewrites each entry's plan after those that it uses, and the body last.
     *
     * @param rewrite is also handed a means to add the entries that its result uses
     */
    public With rewriteAdding(BiFunction<Project, Consumer<Entry>, LogicalPlan> rewrite) {
        Deque<Entry> rewritten = new ArrayDeque<>();
        for (int i = entries.size() - 1; i >= 0; i--) {
            Project plan = (Project) rewrite.apply(entries.get(i).plan(), rewritten::push);
            rewritten.push(new Entry(entries.get(i).subplan(), plan));
        }
        Project newBody = (Project) rewrite.apply(body, rewritten::push);
        return new With(newBody, List.copyOf(rewritten));
    }

    @Override
    public LogicalPlan mapTerms(UnaryOperator<Term> rewrite) {
        return this;
    }

    @Override
    public <R> R accept(Visitor<R> visitor) {
        return visitor.visit(this);
    }

    @Override
    public String describe() {
        return "With "
                + PlanText.list(
                        entries.stream().map(entry -> entry.subplan().name()).toList());
    }
}
