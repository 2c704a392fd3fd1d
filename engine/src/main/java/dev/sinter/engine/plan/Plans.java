package dev.sinter.engine.plan;

import dev.sinter.engine.function.time.RunStart;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Searches and rewrites of whole logical plans. None looks into a {@link Subquery}. */
public final class Plans {
    private Plans() {}

    /** Hands over each operator before its inputs. */
    public static void forEachOperator(LogicalPlan plan, Consumer<LogicalPlan> action) {
        action.accept(plan);
        plan.inputs().forEach(input -> forEachOperator(input, action));
    }

    public static boolean anyOperator(LogicalPlan plan, Predicate<LogicalPlan> test) {
        if (test.test(plan)) {
            return true;
        }
        for (LogicalPlan input : plan.inputs()) {
            if (anyOperator(input, test)) {
                return true;
            }
        }
        return false;
    }

    public static boolean anyTerm(LogicalPlan plan, Predicate<Term> test) {
        return anyOperator(plan, operator -> operator.terms().stream().anyMatch(test));
    }

    /** Returns whether one of an operator's own terms can fail. */
    public static boolean canFail(LogicalPlan operator) {
        return operator.terms().stream().anyMatch(Term::canFail);
    }

    /** Returns whether all of an operator's own terms are deterministic. */
    public static boolean isDeterministic(LogicalPlan operator) {
        return operator.terms().stream().allMatch(Term::isDeterministic);
    }

    /** Rewrites the terms of every operator. */
    public static LogicalPlan mapTerms(LogicalPlan plan, UnaryOperator<Term> rewrite) {
        return plan.mapInputs(input -> mapTerms(input, rewrite)).mapTerms(rewrite);
    }

    /** Returns the columns that a plan uses and does not define, which are those of an enclosing row. */
    public static Set<Column> freeColumns(LogicalPlan plan) {
        Set<Column> used = new LinkedHashSet<>();
        forEachOperator(plan, operator -> operator.terms().forEach(term -> Terms.forEachColumn(term, used::add)));
        forEachOperator(plan, operator -> operator.defined().forEach(used::remove));
        return used;
    }

    /** Returns whether a plan is sure to give one row, neither more nor fewer. */
    public static boolean hasExactlyOneRow(LogicalPlan plan) {
        if (plan instanceof Compute || plan instanceof Project || plan instanceof Sort) {
            return hasExactlyOneRow(plan.inputs().get(0));
        }
        return plan instanceof OneRow || (plan instanceof Aggregate aggregate && aggregate.isGlobal());
    }

    /** Copies a plan under new columns, so that it can stand in several places. */
    public static Project copy(Project plan) {
        return copy(plan, Column::copy);
    }

    /** Copies a plan, asking for each column's replacement once, in an order that depends only on the plan's shape. */
    public static Project copy(Project plan, UnaryOperator<Column> replace) {
        return (Project) new Copier(replace).copy(plan);
    }

    /** Returns whether no two rows of a plan agree in all of some terms. */
    public static boolean isDistinctOn(LogicalPlan plan, Set<Term> terms) {
        if (plan instanceof Filter || plan instanceof Compute || plan instanceof Sort || plan instanceof Limit) {
            return isDistinctOn(plan.inputs().get(0), terms);
        }
        return plan instanceof Aggregate aggregate && terms.containsAll(Definition.columns(aggregate.keys()));
    }

    private static final class Copier {
        private final UnaryOperator<Column> replace;
        private final Map<Column, Column> copies = new HashMap<>();

        /** The tables that are defined within the plan, whose scans must follow their new columns. */
        private final Set<Subplan> tables = new HashSet<>();

        Copier(UnaryOperator<Column> replace) {
            this.replace = replace;
        }

        LogicalPlan copy(LogicalPlan plan) {
            LogicalPlan operator = plan;
            if (plan instanceof With with) {
                with.entries().forEach(entry -> tables.add(entry.subplan()));
            } else if (plan instanceof Recursion recursion) {
                tables.add(recursion.previous());
            } else if (plan instanceof CommonTableScan scan && tables.contains(scan.table())) {
                operator = new CommonTableScan(
                        scan.table(),
                        scan.defined(),
                        scan.sources().stream().map(this::copyOf).toList());
            }
            return operator.mapInputs(this::copy)
                    .mapTerms(term -> Terms.substitute(term, copies))
                    .mapDefined(this::copyOf);
        }

        private Column copyOf(Column column) {
            return copies.computeIfAbsent(column, replace);
        }
    }

    /** Returns whether every run of a plan over the same tables gives the same values, whatever the clock says. */
    public static boolean isRepeatable(LogicalPlan plan) {
        return !anyTerm(plan, Plans::differsByRun);
    }

    public static boolean isRepeatable(Term term) {
        return !differsByRun(term);
    }

    private static boolean differsByRun(Term term) {
        if (!term.isDeterministic() || Terms.asCall(term, RunStart.class) != null) {
            return true;
        }
        return (term instanceof Call call
                        && call.operation() instanceof Subquery subquery
                        && !isRepeatable(subquery.body().plan()))
                || term.children().stream().anyMatch(Plans::differsByRun);
    }
}
