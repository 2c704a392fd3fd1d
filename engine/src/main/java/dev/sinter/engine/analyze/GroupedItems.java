package dev.sinter.engine.analyze;

import static dev.sinter.ErrorCondition.SCALAR_SUBQUERY_IS_IN_GROUP_BY_OR_AGGREGATE_FUNCTION;
import static dev.sinter.ErrorCondition.UNRESOLVED_COLUMN;
import static dev.sinter.ErrorCondition.UNSUPPORTED_GENERATOR;

import dev.sinter.SinterException;
import dev.sinter.engine.term.Call;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Checks the items of a {@code SELECT} that has groups for what Spark cannot compute beside them. */
record GroupedItems(SubqueryPlaces places, SelectList select, AggregateBuilder aggregation) {
    /** Takes the items' terms over the groups. */
    void check(List<Term> lifted) {
        boolean generates = false;
        for (int i = 0; i < lifted.size(); i++) {
            SelectList.Item item = select.items().get(i);
            try {
                if (generates) {
                    checkAfterGenerator(item);
                }
                checkSubqueries(item, lifted.get(i));
            } catch (SinterException error) {
                throw error.at(item.position());
            }
            generates |= item.isGenerator();
        }
        aggregation.keys().forEach(this::checkKey);
    }

    private void checkAfterGenerator(SelectList.Item item) {
        if (item.isGenerator()) {
            throw new SinterException(
                    UNSUPPORTED_GENERATOR,
                    "A SELECT with groups takes only one generator. Move this one to an outer SELECT.");
        }
        if (Terms.anyColumn(item.term(), select::generates) && Terms.find(item.term(), Over.class) == null) {
            throw new SinterException(
                    UNRESOLVED_COLUMN,
                    "In a SELECT with groups, an item cannot use a generator's column. Move it to an outer SELECT.");
        }
    }

    private void checkSubqueries(SelectList.Item item, Term lifted) {
        // Spark computes an item above the groups if it has a window function, or if any item uses an alias.
        if (Terms.find(lifted, Over.class) != null) {
            return;
        }
        if (!select.usesAliases()) {
            places.refuseOuterValues(item.term(), "the items of a SELECT with groups");
        }
        for (Call call : places.writtenCorrelated(lifted)) {
            if (SubqueryPlaces.isCorrelatedScalar(call)) {
                throw new SinterException(
                        SCALAR_SUBQUERY_IS_IN_GROUP_BY_OR_AGGREGATE_FUNCTION,
                        "Beside groups, a correlated subquery must be a key or stand in an aggregate. Put it in one such as max.");
            }
            if (aggregation.hasSets()) {
                throw Correlation.unsupported(
                        "Spark fails on a correlated subquery beside grouping sets. Move it to an outer SELECT.");
            }
        }
    }

    private void checkKey(Term key) {
        places.refuseOuterValues(key, "GROUP BY");
        for (Call call : places.writtenCorrelated(key)) {
            if (SubqueryPlaces.isCorrelatedScalar(call)
                    && select.items().stream()
                            .noneMatch(
                                    item -> SubqueryPlaces.callsIn(item.term()).contains(call))) {
                throw Correlation.unsupported(
                                "A correlated subquery in GROUP BY must be selected too, here as in Spark. Add it to the items.")
                        .at(call.position());
            }
        }
    }

    /** Returns whether a condition is made of the items alone. Both are over the groups. */
    boolean suffice(List<Term> lifted, Term condition) {
        if (Terms.columns(condition).isEmpty()) {
            return true;
        }
        Canonical canonical = new Canonical();
        Set<Integer> known = new HashSet<>();
        Map<Column, Column> equivalents = aggregation.equivalentAggregates();
        for (Term item : Terms.substituteAll(lifted, equivalents)) {
            known.add(canonical.of(item));
            // The condition has the expansion of an item that uses an alias, and so may have any of its parts.
            if (Terms.anyColumn(item, select::computes)) {
                Terms.forEachColumn(item, column -> known.add(canonical.of(column)));
            }
        }
        return isMadeOf(Terms.substitute(condition, equivalents), term -> known.contains(canonical.of(term)));
    }

    private boolean isMadeOf(Term term, Predicate<Term> isItem) {
        return isItem.test(term)
                || (term instanceof Column column
                        ? select.computes(column)
                        : term.children().stream().allMatch(child -> isMadeOf(child, isItem)));
    }
}
