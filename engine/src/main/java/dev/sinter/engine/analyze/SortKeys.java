package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.UNRESOLVED_COLUMN;
import static dev.sinter.ErrorCondition.UNSUPPORTED_EXPR_FOR_OPERATOR;

import dev.sinter.SinterException;
import dev.sinter.engine.function.aggregate.AggregateCall;
import dev.sinter.engine.function.aggregate.GroupingCall;
import dev.sinter.engine.plan.OuterReference;
import dev.sinter.engine.plan.Subquery;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Literal;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import org.jspecify.annotations.Nullable;

/**
 * Checks what the keys of {@code ORDER BY} use. In Spark, a sort can aggregate and use computed keys of {@code GROUP BY} only
 * if nothing lies between it and the groups, other than a {@code HAVING} that is made of the items. Any other sort has only
 * the items, by their names, and the columns that are keys.
 */
final class SortKeys {
    private final SubqueryPlaces places;
    private final Namespace input;
    private final SelectList select;
    private final @Nullable AggregateBuilder aggregation;

    /** What lies between the groups and the sort, if anything does. */
    private final @Nullable String obstacle;

    SortKeys(
            SubqueryPlaces places,
            Namespace input,
            SelectList select,
            @Nullable AggregateBuilder aggregation,
            @Nullable String obstacle) {
        this.places = places;
        this.input = input;
        this.select = select;
        this.aggregation = aggregation;
        this.obstacle = obstacle;
    }

    /** Checks a key over the input and the items. It is {@code first} if no other sort or limit comes before its own. */
    void check(Term key, boolean first, int position) {
        Term rest = key;
        if (aggregation != null && obstacle == null && first) {
            boolean needsCheck =
                    Terms.find(key, Subquery.class) != null || Terms.find(key, OuterReference.class) != null;
            rest = needsCheck ? withoutGrouped(key, aggregation) : key;
        } else if (aggregation != null) {
            refuseGrouped(
                    key, aggregation, obstacle != null ? obstacle : "DISTRIBUTE BY, LIMIT or another sort", position);
        }
        SubqueryPlaces.requireOneValue(rest, "ORDER BY");
        places.refuseOuterValues(rest, "ORDER BY");
    }

    /** Returns a term with nulls in place of the parts that are computed with the groups. */
    private Term withoutGrouped(Term term, AggregateBuilder groups) {
        Term expanded = select.expand(term);
        boolean grouped = Terms.asCall(term, AggregateCall.class) != null
                || groups.isKey(expanded)
                || select.items().stream().anyMatch(item -> item.term().equals(expanded));
        return grouped ? Literal.nullOf(term.type()) : term.mapChildren(child -> withoutGrouped(child, groups));
    }

    private void refuseGrouped(Term term, AggregateBuilder groups, String after, int position) {
        if (Terms.asCall(term, GroupingCall.class) != null) {
            return;
        }
        if (term instanceof Column column
                && !select.computes(column)
                && !select.generates(column)
                && !groups.isKey(column)) {
            throw new SinterException(
                            UNRESOLVED_COLUMN,
                            "After " + after + ", ORDER BY no longer has `" + input.nameOf(column)
                                    + "`, here as in Spark. Select the whole key under a name, and order by that.")
                    .at(position);
        }
        term.children().forEach(child -> refuseGrouped(child, groups, after, position));
        if (Terms.asCall(term, AggregateCall.class) != null) {
            throw new SinterException(
                            UNSUPPORTED_EXPR_FOR_OPERATOR,
                            "After " + after + ", ORDER BY cannot compute " + term
                                    + ", here as in Spark. Select it under a name, and order by that.")
                    .at(position);
        }
    }
}
