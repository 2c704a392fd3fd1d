package dev.sinter.engine.optimize;

import dev.sinter.engine.plan.Definition;
import dev.sinter.engine.plan.Limit;
import dev.sinter.engine.plan.Project;
import dev.sinter.engine.plan.Relation;
import dev.sinter.engine.term.Column;
import dev.sinter.engine.term.Term;
import dev.sinter.engine.term.Terms;
import java.util.Map;

/**
 * Turns {@code Project(Limit(Project))} into {@code Limit(Project)}, so that rows are written once and the limit only
 * counts them. An error in a row beyond the limit is never reached, as errors keep their place among the rows.
 */
final class ProjectBeforeLimit {
    private ProjectBeforeLimit() {}

    static Relation apply(Relation relation) {
        if (relation instanceof Project outer
                && !outer.extending()
                && outer.input() instanceof Limit limit
                && limit.input() instanceof Project inner
                && outer.definitions().stream().allMatch(definition -> definition.term() instanceof Column)) {
            Map<Column, Term> terms = Definition.byColumn(inner.definitions());
            if (terms.values().stream().allMatch(Column.class::isInstance)) {
                Project merged = outer.mapTerms(term -> Terms.substitute(term, terms));
                return limit.withInput(apply(merged.withInput(inner.input())));
            }
        }
        return relation.mapInputs(ProjectBeforeLimit::apply);
    }
}
