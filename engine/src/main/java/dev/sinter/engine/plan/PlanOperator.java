package dev.sinter.engine.plan;

import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import java.util.ArrayList;
import java.util.List;

/** What the operators of logical and physical plans have in common, which is all that checking and printing need. */
public interface PlanOperator<N extends PlanOperator<N>> {
    List<N> inputs();

    /** Returns the columns that this operator adds. */
    default List<Column> defined() {
        return List.of();
    }

    /** Returns whether the columns of the input at an index stay in reach above this operator. */
    default boolean passes(int input) {
        return true;
    }

    /** Returns whether the second input may use the columns of the first. */
    default boolean isDependent() {
        return false;
    }

    /** Returns the terms that are evaluated over the inputs' rows. Of an aggregate, those are its arguments. */
    List<Term> terms();

    /** Returns one line for EXPLAIN. */
    String describe();

    /** Returns the columns that the operators above may use. */
    default List<Column> columns() {
        List<Column> columns = new ArrayList<>();
        addColumns(this, columns);
        return columns;
    }

    private static void addColumns(PlanOperator<?> operator, List<Column> columns) {
        List<? extends PlanOperator<?>> inputs = operator.inputs();
        for (int i = 0; i < inputs.size(); i++) {
            if (operator.passes(i)) {
                addColumns(inputs.get(i), columns);
            }
        }
        columns.addAll(operator.defined());
    }
}
