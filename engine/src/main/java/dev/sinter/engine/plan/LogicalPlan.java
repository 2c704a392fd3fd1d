package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * An immutable operator of a logical plan, over its inputs. Each column is defined by one operator, and stays in reach
 * above it until a {@link Project}, an {@link Aggregate} or a semi join hides it.
 *
 * <p>Records compare their whole trees, so key maps of operators by identity.
 */
public sealed interface LogicalPlan extends PlanOperator<LogicalPlan>
        permits LogicalPlan.Leaf, LogicalPlan.Unary, Join, DependentJoin, Union, With, Recursion {
    LogicalPlan withInputs(List<LogicalPlan> inputs);

    /** Returns this operator with each of its {@link #terms} rewritten. */
    LogicalPlan mapTerms(UnaryOperator<Term> rewrite);

    /** Returns this operator with other columns in place of those that it {@linkplain #defined defines}. */
    default LogicalPlan mapDefined(UnaryOperator<Column> rename) {
        return this;
    }

    <R> R accept(Visitor<R> visitor);

    /** Returns this operator over its rewritten inputs; itself if that changes none. */
    @SuppressWarnings("ReferenceEquality")
    default LogicalPlan mapInputs(UnaryOperator<LogicalPlan> rewrite) {
        List<LogicalPlan> rewritten = new ArrayList<>();
        boolean changed = false;
        for (LogicalPlan input : inputs()) {
            LogicalPlan next = rewrite.apply(input);
            changed |= next != input;
            rewritten.add(next);
        }
        return changed ? withInputs(rewritten) : this;
    }

    @Override
    default List<Term> terms() {
        List<Term> terms = new ArrayList<>();
        mapTerms(term -> {
            terms.add(term);
            return term;
        });
        return terms;
    }

    /** An operator with no input and no terms. */
    sealed interface Leaf extends LogicalPlan permits Scan, Range, OneRow, Empty, CommonTableScan {
        @Override
        default List<LogicalPlan> inputs() {
            return List.of();
        }

        @Override
        default LogicalPlan withInputs(List<LogicalPlan> inputs) {
            return this;
        }

        @Override
        default LogicalPlan mapTerms(UnaryOperator<Term> rewrite) {
            return this;
        }
    }

    /** An operator with one input, whose terms it evaluates once for each row of that input. */
    sealed interface Unary extends LogicalPlan
            permits Filter, Compute, Project, Generate, Aggregate, Window, Sort, Limit {
        LogicalPlan input();

        LogicalPlan withInput(LogicalPlan input);

        @Override
        default List<LogicalPlan> inputs() {
            return List.of(input());
        }

        @Override
        default LogicalPlan withInputs(List<LogicalPlan> inputs) {
            return withInput(inputs.get(0));
        }
    }

    /** For a pass that must say what it does with every kind of operator. */
    interface Visitor<R> {
        R visit(Scan scan);

        R visit(Range range);

        R visit(OneRow oneRow);

        R visit(Empty empty);

        R visit(CommonTableScan scan);

        R visit(Filter filter);

        R visit(Compute compute);

        R visit(Project project);

        R visit(Generate generate);

        R visit(Aggregate aggregate);

        R visit(Window window);

        R visit(Sort sort);

        R visit(Limit limit);

        R visit(Join join);

        R visit(DependentJoin join);

        R visit(Union union);

        R visit(With with);

        R visit(Recursion recursion);
    }
}
