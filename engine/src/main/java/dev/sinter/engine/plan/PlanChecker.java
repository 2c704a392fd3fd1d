package dev.sinter.engine.plan;

import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Operation;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import dev.sinter.types.DataType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Verifies a plan: each term uses only columns that are in reach, and holds nothing that belongs in an operator. The
 * operators check the types of their own parts when they are built. A failure is a fault in the pass that ran last.
 */
public final class PlanChecker {
    private final String pass;
    private final Set<Column> defined = new HashSet<>();

    /** The columns of the rows that enclose the operator being checked. */
    private final Deque<Set<Column>> outer = new ArrayDeque<>();

    private PlanChecker(String pass) {
        this.pass = pass;
    }

    /** Throws unless a plan is sound, and gives columns of these types. */
    public static void check(PlanOperator<?> plan, List<DataType> types, String pass) {
        PlanChecker checker = new PlanChecker(pass);
        checker.visit(plan);
        List<DataType> given = Terms.types(plan.columns());
        if (!given.equals(types)) {
            throw checker.fault(plan, "gives " + given + " in place of " + types);
        }
    }

    /** Returns the columns that are in reach above an operator, in a set that the caller may change. */
    private Set<Column> visit(PlanOperator<?> operator) {
        List<Set<Column>> ofInputs = new ArrayList<>();
        for (PlanOperator<?> input : operator.inputs()) {
            boolean dependent = operator.isDependent() && !ofInputs.isEmpty();
            if (dependent) {
                outer.push(ofInputs.get(0));
            }
            ofInputs.add(visit(input));
            if (dependent) {
                outer.pop();
            }
        }
        operator.terms().forEach(term -> check(operator, term, ofInputs));
        Set<Column> inReach = new HashSet<>();
        for (int i = 0; i < ofInputs.size(); i++) {
            inReach = operator.passes(i) ? union(inReach, ofInputs.get(i)) : inReach;
        }
        for (Column column : operator.defined()) {
            // A physical operator that keeps rows gives them under the columns that they came in.
            if (operator instanceof LogicalPlan && !defined.add(column)) {
                throw fault(operator, "defines " + column + " a second time");
            }
            inReach.add(column);
        }
        return inReach;
    }

    private static Set<Column> union(Set<Column> first, Set<Column> second) {
        if (first.size() < second.size()) {
            return union(second, first);
        }
        first.addAll(second);
        return first;
    }

    private void check(PlanOperator<?> operator, Term term, List<Set<Column>> ofInputs) {
        if (term instanceof Column column && !isIn(ofInputs, column) && !isIn(outer, column)) {
            throw fault(operator, "uses " + column + ", which is out of reach");
        }
        if (term instanceof Call call && call.operation() instanceof Operation.Lifted) {
            throw fault(operator, "has " + call + " inside a term");
        }
        for (Term child : term.children()) {
            check(operator, child, ofInputs);
        }
    }

    private static boolean isIn(Collection<Set<Column>> sets, Column column) {
        for (Set<Column> set : sets) {
            if (set.contains(column)) {
                return true;
            }
        }
        return false;
    }

    private IllegalStateException fault(PlanOperator<?> operator, String problem) {
        return new IllegalStateException("after " + pass + ", " + operator.describe() + " " + problem);
    }
}
