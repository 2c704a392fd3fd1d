package dev.sinter.engine.analyze;

import dev.sinter.SinterException;
import dev.sinter.engine.plan.Lists;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.OuterReference;
import dev.sinter.engine.plan.Subquery;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Refuses the subqueries, and the uses of outer columns, that stand where Spark cannot plan them. Most could be answered,
 * but a job that passes here must not fail on a cluster.
 */
final class SubqueryPlaces {
    /** Spark computes the subqueries of a function's body apart from the groups that it is called beside. */
    private final Set<Subquery.Body> ofFunctions = new HashSet<>();

    private final Subqueries subqueries;

    private boolean checksOuterValues = true;

    SubqueryPlaces(Subqueries subqueries) {
        this.subqueries = subqueries;
    }

    void allowOuterValues() {
        checksOuterValues = false;
    }

    private boolean isChecked() {
        return checksOuterValues && subqueries.current() != null;
    }

    void exempt(Term functionBody) {
        callsIn(functionBody).forEach(call -> ofFunctions.add(((Subquery) call.operation()).body()));
    }

    /** Returns the correlated subqueries of a term, other than those of a function's body. */
    List<Call> writtenCorrelated(Term term) {
        return callsIn(term).stream()
                .filter(call -> call.operation() instanceof Subquery subquery
                        && subquery.isCorrelated(call)
                        && !ofFunctions.contains(subquery.body()))
                .toList();
    }

    static List<Call> callsIn(Term term) {
        return Terms.findAll(term, Subquery.class);
    }

    private static boolean isScalar(Call call) {
        return ((Subquery) call.operation()).kind() == Subquery.Kind.SCALAR;
    }

    static boolean isCorrelatedScalar(Call call) {
        return isScalar(call) && ((Subquery) call.operation()).isCorrelated(call);
    }

    /** Throws unless each subquery of a term is one value for all rows. */
    static void requireOneValue(Term term, String place) {
        for (Call call : callsIn(term)) {
            if (!isScalar(call) || isCorrelatedScalar(call)) {
                throw misplaced(call, place);
            }
        }
    }

    static SinterException misplaced(Call call, String place) {
        return Correlation.unsupported((isScalar(call) ? "A correlated subquery" : "IN or EXISTS with a subquery")
                        + " cannot stand in " + place + ", here as in Spark. Select it under a name, and use that.")
                .at(call.position());
    }

    void checkGenerator(Call generator, boolean inputHasColumns) {
        requireOneValue(generator, "a generator");

        if (inputHasColumns) {
            refuseOuterValues(generator, "a generator over a table");
        }
    }

    /** Throws if a term of a subquery uses a value of the enclosing query. */
    void refuseOuterValues(Term term, String place) {
        Call reference = isChecked() ? Terms.find(term, OuterReference.class) : null;
        if (reference != null) {
            throw Correlation.unsupported("`" + ((OuterReference) reference.operation()).name()
                    + "` belongs to the enclosing query, so it cannot stand in " + place
                    + ", here as in Spark. Select it in an inner query first.");
        }
    }

    /** Spark computes the operands of a window beforehand, unless they are plain columns. */
    void checkWindow(Call over) {
        Correlation correlation = subqueries.current();
        if (correlation == null) {
            return;
        }
        for (Term operand : Lists.concat(over.argument(0).children(), over.arguments())) {
            if (Terms.asCall(operand, OuterReference.class) != null
                    && OuterReference.bind(operand, correlation.values()) instanceof Column) {
                refuseOuterValues(operand, "a window");
            }
        }
    }

    /** Throws if a relation of a subquery uses a value of the enclosing query. */
    void refuseCorrelated(LogicalPlan relation, String place) {
        if (isChecked() && Correlation.isUsedIn(relation)) {
            throw Correlation.unsupported("The columns of the enclosing query cannot be used in " + place
                    + ", here as in Spark. Move that use above it.");
        }
    }
}
