package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY;

import dev.sinter.SinterException;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.plan.LogicalPlan;
import dev.sinter.engine.plan.OuterReference;
import dev.sinter.engine.plan.Plans;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The values that one subquery takes from the row that encloses it. */
final class Correlation {
    private final NameScope outer;
    private final @Nullable Correlation parent;
    private final Map<Term, Term> references = new LinkedHashMap<>();

    Correlation(NameScope outer, @Nullable Correlation parent) {
        this.outer = outer;
        this.parent = parent;
    }

    NameScope outer() {
        return outer;
    }

    /** Returns the correlation of the subquery that this one stands in. */
    @Nullable
    Correlation parent() {
        return parent;
    }

    /** Returns a term of the enclosing query as the subquery reads it. */
    Term capture(Term term) {
        if (!term.isClosed()) {
            throw unsupported("A subquery cannot use the parameter of a lambda. Explode the array, or use a join.");
        }
        boolean isValue = (Terms.isPath(term) && Terms.varies(term))
                || Terms.asCall(term, OuterReference.class) != null
                || Terms.asCall(term, AggregateCall.class) != null;
        return isValue
                ? references.computeIfAbsent(
                        term, value -> new OuterReference(references.size(), value.toString()).of(value.type()))
                : term.mapChildren(this::capture);
    }

    /** Returns the outer values, by the index of their references. */
    List<Term> values() {
        return List.copyOf(references.keySet());
    }

    /** As {@link #values}, with a null for each that a plan has come not to use. */
    List<Term> valuesUsedBy(LogicalPlan plan) {
        Set<Term> used = new HashSet<>();
        Plans.forEachOperator(
                plan,
                operator -> operator.terms().forEach(term -> used.addAll(Terms.findAll(term, OuterReference.class))));
        return references.entrySet().stream()
                .map(entry -> used.contains(entry.getValue())
                        ? entry.getKey()
                        : Literal.nullOf(entry.getKey().type()))
                .toList();
    }

    static boolean isUsedIn(LogicalPlan plan) {
        return Plans.anyTerm(plan, term -> Terms.find(term, OuterReference.class) != null);
    }

    /** An aggregate of outer values belongs to the enclosing query, as in {@code HAVING EXISTS (... WHERE x > max(y))}. */
    Term withOuterAggregates(Term term, Clause clause) {
        return Terms.replaceCalls(term, AggregateCall.class, aggregate -> capturedIfOuter(aggregate, clause));
    }

    private Term capturedIfOuter(Call aggregate, Clause clause) {
        if (Terms.find(aggregate, OuterReference.class) == null) {
            return aggregate;
        }
        if (Terms.varies(aggregate)) {
            throw unsupported("The aggregate " + aggregate + " mixes a subquery's columns with those of the enclosing"
                            + " query. Compute its argument in an inner SELECT.")
                    .at(aggregate.position());
        }
        if (clause != Clause.WHERE && clause != Clause.HAVING && clause != Clause.ON) {
            throw unsupported("The aggregate " + aggregate + " is one of the enclosing query. Move it there.")
                    .at(aggregate.position());
        }
        return capture(OuterReference.bind(aggregate, values()));
    }

    static SinterException unsupported(String problem) {
        return new SinterException(UNSUPPORTED_SUBQUERY_EXPRESSION_CATEGORY, problem);
    }
}
